import {useState} from 'react';
import {type ButtonsState, useButtons} from '../../ui/components/buttons.tsx';
import {type KeyboardState, useKeyboard} from '../../ui/components/keyboard.tsx';
import {type PromptState, usePrompt} from '../../ui/components/prompt.tsx';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import type {Keymap} from '../../ui/keymap.ts';
import {getErrorMessage} from '../../utils/result.ts';
import {createLetterBinding} from '../shared/hidden-phrase/letter-input.ts';
import {maxPhraseLength} from './constants.ts';
import type {InputMode} from './messages.ts';
import {type Move, type View, validateVowelPurchase} from './state.ts';

type InputState = {inputMode?: InputMode; errorMessage?: string};

type TurnInput = InputState & {
	keymap: Keymap;
	keyboard: KeyboardState;
	prompt: PromptState;
	/** Undefined while no button applies. */
	buttons: ButtonsState | undefined;
};

/** The keymap and the controls for the current phase and input mode. */
export function useTurnInput({view, seat, activeSeats, sendMove}: PlayScreenProps<View, Move>): TurnInput {
	const {phase} = view;
	// The input state is stored with its `view`, so it resets whenever the view changes.
	const [inputState, setInputState] = useState<InputState & {view: View}>({view});
	const {inputMode, errorMessage}: InputState = inputState.view === view ? inputState : {};
	const submitMove = (move: Move): void =>
		setInputState({view, inputMode, errorMessage: getErrorMessage(sendMove(move))});
	const cancelInput = (): void => setInputState({view});
	const prompt = usePrompt({
		hintText: 'the phrase',
		maxLength: maxPhraseLength * 2,
		onType() {
			setInputState({view, inputMode});
			keyboard.hideCursor();
			entryButtons.blur();
		},
	});

	function handleLetter(letter: string): void {
		if (inputMode === 'solving') prompt.setText(prompt.text + letter);
		else submitMove({type: inputMode === 'buying' ? 'vowel' : 'consonant', letter});
	}

	function startBuying(): void {
		const purchase = validateVowelPurchase(view);
		turnButtons.blur();
		entryButtons.blur();
		setInputState(purchase.ok ? {view, inputMode: 'buying'} : {view, errorMessage: purchase.error.message});
	}

	function startSolving(): void {
		prompt.setText('');
		turnButtons.blur();
		entryButtons.blur();
		keyboard.hideCursor();
		setInputState({view, inputMode: 'solving'});
	}

	const keyboard = useKeyboard({
		onPress: handleLetter,
		selectKey: inputMode === 'solving' ? 'space' : 'enter',
		rows: view.alphabet.keyboardRows,
	});
	const spinWheel = (): void => submitMove({type: 'spin'});
	const submitSolution = (): void => submitMove({type: 'solve', text: prompt.text});
	const turnButtons = useButtons(
		phase === 'solved'
			? [{label: 'Next round', onPress: () => submitMove({type: 'next'})}]
			: [
					{label: 'Spin', onPress: spinWheel},
					{label: 'Buy a vowel', onPress: startBuying},
					{label: 'Solve', onPress: startSolving},
				],
		0,
	);
	const entryButtons = useButtons([
		...(inputMode === 'solving'
			? [
					{label: 'Solve', onPress: submitSolution},
					{label: 'Erase', onPress: prompt.eraseLast},
				]
			: []),
		{label: 'Back', onPress: cancelInput},
	]);
	const defaults = {
		inputMode,
		errorMessage,
		keyboard: {...keyboard, cursorLetter: undefined},
		prompt,
		buttons: undefined,
	};

	// The match rejects a move from an inactive seat, and its error message tells the player to wait.
	if (seat !== activeSeats[0]) return {...defaults, keymap: [{keys: ['letter', 'enter', 'space'], handler: spinWheel}]};
	if (phase !== 'calling' && !inputMode) {
		const keymap: Keymap = [
			phase === 'choosing' && {keys: ['space'], hint: ['Space', 'spin'], handler: spinWheel},
			...turnButtons.keymap,
			{keys: ['letter', 'symbol', 'paste'], handler: handleLetter},
		];
		return {...defaults, keymap, buttons: turnButtons};
	}
	const entryKeymap: Keymap =
		inputMode === 'solving'
			? [
					keyboard.enterBinding,
					{keys: ['enter'], hint: ['Enter', 'solve'], handler: submitSolution},
					...keyboard.keymap,
					...prompt.keymap,
				]
			: [
					createLetterBinding(inputMode ? 'a vowel' : 'a consonant', handleLetter),
					...keyboard.keymap,
					{keys: ['enter'], handler: () => handleLetter('')},
				];
	if (!inputMode) return {...defaults, keyboard, keymap: entryKeymap};
	const keymap: Keymap = [
		{keys: ['escape'], hint: ['Esc', 'back'], handler: cancelInput},
		...entryButtons.focusedKeymap,
		keyboard.createLeaveBinding(entryButtons.focusFirst),
		...entryKeymap,
		entryButtons.tabBinding,
	];
	return {...defaults, keyboard, keymap, buttons: entryButtons};
}
