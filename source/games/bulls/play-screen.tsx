import {type ReactNode, useMemo, useState} from 'react';
import type {StatusMessage} from '../../ui/components/message.tsx';
import type {TileSpec, TileState} from '../../ui/components/tile-grid.tsx';
import type {Keymap} from '../../ui/keymap.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {formatLegend} from '../shared/word-race/board.tsx';
import {countMarks, type Guess, getHintMarks, type Note, type Notes} from '../shared/word-race/marks.ts';
import {type RacePlayProps, RacePlayScreen} from '../shared/word-race/play-screen.tsx';
import type {RaceView} from '../shared/word-race/view.ts';
import {countedMarks, createCountTiles} from './count-tiles.ts';
import {formatBullsAndCows} from './rules.ts';

/** Marks every letter of a guess with no bulls or cows as `wrong`. Entries of `notes` take precedence. */
function addEliminatedLetters(notes: Notes, guesses: readonly Guess[]): Notes {
	const zeroScoreGuesses = guesses.filter(({marks}) => countMarks(marks, 'wrong') === marks.length);
	return {
		...Object.fromEntries(zeroScoreGuesses.flatMap(({word}) => [...word].map(letter => [letter, 'wrong']))),
		...notes,
	};
}

/** Cycles through `wrong`, `right` and undefined. */
function getNextNote(note: Note): Note {
	if (note === undefined) return 'wrong';
	return note === 'wrong' ? 'right' : undefined;
}

const noteStates: Record<'right' | 'wrong', TileState> = {right: 'correct', wrong: 'dimmed'};

function createGuessRow({word, marks}: Guess, notes: Notes): TileSpec[] {
	const letterTiles = Array.from(word, (letter): TileSpec => {
		const note = notes[letter];
		return {text: formatUpperCase(letter), state: note ? noteStates[note] : 'control'};
	});
	return [...letterTiles, ...createCountTiles(marks)];
}

const legend = formatLegend({right: 'bulls: in the right place', close: 'cows: elsewhere in the word'});

const markingMessage: StatusMessage = {text: 'Mark a letter: once for out, twice in.', tone: 'accent'};

function getDefaultMessage({guesses, wordLength}: RaceView): StatusMessage {
	const lastGuess = guesses.at(-1);
	if (lastGuess) return {text: `${formatUpperCase(lastGuess.word)}: ${formatBullsAndCows(lastGuess.marks)}.`};
	return {text: `The word has ${wordLength} letters, all different.`, tone: 'muted'};
}

export function PlayScreen(props: RacePlayProps): ReactNode {
	const {view, sendMove} = props;
	const {guesses, hint, notes: playerNotes} = view;
	const [isMarking, setIsMarking] = useState(false);
	const notes = useMemo(
		() => ({...addEliminatedLetters(playerNotes, guesses), ...getHintMarks(hint)}),
		[playerNotes, guesses, hint],
	);
	const guessRows = useMemo(() => guesses.map(guess => createGuessRow(guess, notes)), [guesses, notes]);

	const toggleMarking = (): void => setIsMarking(!isMarking);
	const cycleNote = (letter: string): void => void sendMove({type: 'note', letter, note: getNextNote(notes[letter])});
	const keymap: Keymap = [
		isMarking
			? {keys: ['enter', 'escape', '/'], hint: ['Enter', 'done'], handler: toggleMarking}
			: {keys: ['/'], hint: ['/', 'mark'], handler: toggleMarking},
	];

	return (
		<RacePlayScreen
			{...props}
			guessRows={guessRows}
			countLength={countedMarks.length}
			marks={notes}
			defaultMessage={isMarking ? markingMessage : getDefaultMessage(view)}
			extraControl={{
				button: {label: isMarking ? 'Done' : 'Mark', onPress: toggleMarking},
				keymap,
				onLetter: isMarking ? cycleNote : undefined,
			}}
			legend={legend}
		/>
	);
}
