import {useState} from 'react';
import {foldWord, type Language} from '../../../dictionary/language.ts';
import type {MoveResult} from '../../../engine/rules.ts';
import {type KeyboardState, useKeyboard} from '../../../ui/components/keyboard.tsx';
import {createErrorMessage, type StatusMessage} from '../../../ui/components/message.tsx';
import {type PromptState, usePrompt} from '../../../ui/components/prompt.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {findBinding, type KeyBinding, type Keymap} from '../../../ui/keymap.ts';
import {getKeyboardRows} from './layout.ts';

export const maxTypedWordLength = 45;

type TurnInputOptions = {
	/** Describes the input in the footer, such as "a word". */
	hintText: string;
	/** When it is 1, a new letter replaces the previous one. */
	maxLength: number;
	lettersOnly: boolean;
	language: Language;
	/** The input is cleared when this changes. After a rejected move it is kept, so that it can be corrected. */
	turnIndex: number;
	onSubmit(text: string): MoveResult;
};

export type TurnInput = {
	prompt: PromptState;
	keyboard: KeyboardState;
	letterBinding: KeyBinding;
	/** Picks the letter under the cursor, or else submits. */
	enterBinding: KeyBinding;
	/** The other keys. They must follow a screen's shortcuts, which they would otherwise consume as text. */
	keymap: Keymap;
	message: StatusMessage | undefined;
	submitInput(): void;
	clearInput(): void;
	/** Shows the error of a rejected move until the next letter or turn. */
	showResult(result: MoveResult): void;
};

/** The text that a player types, picks or clicks on their turn. It is sent only on Enter. */
export function useTurnInput(options: TurnInputOptions): TurnInput {
	const {hintText, maxLength, lettersOnly, language, turnIndex, onSubmit} = options;
	const foldText = (text: string): string => foldWord(text, language);
	const [message, setMessage] = useState<StatusMessage>();
	const [previousTurnIndex, setPreviousTurnIndex] = useState(turnIndex);
	const prompt = usePrompt({hintText, maxLength, lettersOnly, foldText, onType: handleTyping});
	const keyboard = useKeyboard({onPress: addLetter, selectKey: 'space', rows: getKeyboardRows(useLayout(), language)});
	if (turnIndex !== previousTurnIndex) {
		setPreviousTurnIndex(turnIndex);
		clearInput();
	}

	function showResult(result: MoveResult): void {
		setMessage(result.ok ? undefined : createErrorMessage(result.error.message));
	}

	function clearInput(): void {
		prompt.setText('');
		setMessage(undefined);
	}

	function handleTyping(): void {
		setMessage(undefined);
		// With the cursor hidden, Space inserts a space instead of picking a letter.
		keyboard.hideCursor();
	}

	function addLetter(letter: string): void {
		prompt.setText(maxLength === 1 ? letter : prompt.text + letter);
		setMessage(undefined);
	}

	function typeLetter(letter: string): void {
		const letters = foldText(letter);
		keyboard.hideCursor();
		if (maxLength > 1) findBinding(prompt.keymap, ['letter', 'character'])?.handler(letter);
		else if (letters.length <= 1) addLetter(letters);
		else setMessage(createErrorMessage(`${letter} is spelt ${letters.toUpperCase()}: add one letter at a time`));
	}

	function submitInput(): void {
		if (prompt.text.trim() !== '') showResult(onSubmit(prompt.text));
		else setMessage({text: `Type ${hintText}, or pick with the arrows and Space`, tone: 'muted'});
	}

	const letterBinding: KeyBinding = {keys: ['letter'], hint: ['type', hintText], handler: typeLetter};
	const isLetterPicked = maxLength === 1 && foldText(prompt.text) === keyboard.cursorLetter;
	const submitBinding: KeyBinding = {keys: ['enter'], hint: ['Enter', 'play'], handler: submitInput};
	const enterBinding = (!isLetterPicked && keyboard.enterBinding) || submitBinding;
	const keymap = [...keyboard.keymap, ...prompt.keymap];
	return {prompt, keyboard, letterBinding, enterBinding, keymap, message, submitInput, clearInput, showResult};
}
