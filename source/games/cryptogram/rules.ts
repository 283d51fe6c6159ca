import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {Level, MoveResult, Rules} from '../../engine/rules.ts';
import {formatCount, formatDuration} from '../../utils/format.ts';
import {err, ok} from '../../utils/result.ts';
import {applyKey, type CipherKey, findClashes, gradeKey, isFilled} from './cipher.ts';
import {type Answer, createPuzzle, type Puzzle} from './puzzle.ts';
import {getLetters, parseText, splitWords} from './text.ts';

/** Without `plainLetter`, it erases `cipherLetter`. */
type Fill = {cipherLetter: string; plainLetter?: string};

/** Also the stored format of an action, since no move depends on the dictionary or on chance. */
export type Move =
	| ({type: 'fill'} & Fill)
	/** Several letters, which are accepted, rejected and undone together. */
	| {type: 'fills'; fills: Fill[]}
	| {type: 'hint'; cipherLetter: string}
	| {type: 'undo'}
	| {type: 'clear'}
	/** `text` and `finish` are only for a player's own cryptogram. */
	| {type: 'text'; text: string}
	| {type: 'finish'};

/** The undo history, as a linked list from the current guesses. */
type History = {guesses: CipherKey; previous?: History};

/** `givenLetters` grows with each hint. Those letters cannot be changed or undone. */
type State = Puzzle & {level: Level; history: History; usedHintCount: number; endReason?: 'solved' | 'stopped'};

export type View = {
	/** Empty until a player's own cryptogram has been entered. */
	cipher: string;
	key: CipherKey;
	givenLetters: string[];
	clashes: string[];
	isFilled: boolean;
	/** `isOwn`, and every letter is filled without a clash. */
	canFinish: boolean;
	/** The number of wrong letters, only once all are filled without a clash. */
	mistakeCount?: number;
	credit?: string;
	hints: {used: number; remaining: number};
	/** The player entered the cryptogram, so its answer is not known. */
	isOwn: boolean;
	/** If `isOwn`, the filled words that are not in the dictionary. */
	unknownWords: string[];
	reveal?: {isSolved: boolean; answer?: Answer};
};

/** A shorter text, such as one word of a list, cannot be solved without its clue. */
const minLengthWithoutClue = 30;

function getKey({history, givenLetters, answer}: State): CipherKey {
	return {...history.guesses, ...Object.fromEntries(givenLetters.map(letter => [letter, answer?.solution[letter]]))};
}

const getFills = (move: Move & {type: 'fill' | 'fills'}): Fill[] => (move.type === 'fill' ? [move] : move.fills);

function validateCipherLetter({cipher}: State, cipherLetter: string): MoveResult {
	return getLetters(cipher).includes(cipherLetter)
		? ok()
		: err('invalid-input', 'That letter is not in the cryptogram');
}

function validateFill(state: State, {cipherLetter, plainLetter}: Fill, fills: Fill[]): MoveResult {
	const validated = validateCipherLetter(state, cipherLetter);
	if (!validated.ok) return validated;
	const current = getKey(state)[cipherLetter];
	if (plainLetter !== undefined && !/^[a-z]$/.test(plainLetter)) return err('invalid-input', 'Use the letters A to Z');
	if (fills.some(other => other.cipherLetter === cipherLetter && other.plainLetter !== plainLetter))
		return err('rule-violation', `${cipherLetter.toUpperCase()} cannot stand for two letters`);
	if (plainLetter === current) return ok();
	if (state.givenLetters.includes(cipherLetter))
		return err('rule-violation', `${cipherLetter.toUpperCase()} is certainly ${current?.toUpperCase()}`);
	return state.answer && plainLetter === cipherLetter ? err('rule-violation', 'No letter stands for itself') : ok();
}

function resolveHint(
	{answer, givenLetters, usedHintCount, maxHints}: State,
	move: Move & {type: 'hint'},
): MoveResult<Move> {
	if (!answer) return err('unavailable', 'There are no hints, since the answer is not known');
	if (usedHintCount === maxHints) return err('unavailable', 'There are no hints left');
	if (givenLetters.includes(move.cipherLetter))
		return err('duplicate', 'That letter is already given. Choose another for a hint');
	return ok(move);
}

function resolveMove(state: State, _seat: number, move: Move): MoveResult<Move> {
	const {cipher, history, answer} = state;
	if (move.type === 'text') {
		if (answer) return err('unavailable', 'This round already has its cryptogram');
		const parsed = parseText(move.text);
		return parsed.ok ? ok({type: 'text', text: parsed.value}) : parsed;
	}
	if (cipher === '') return err('unavailable', 'Enter the cryptogram first');
	if (move.type === 'undo') return history.previous ? ok(move) : err('unavailable', 'Nothing to undo');
	if (move.type === 'clear') return ok(move);
	if (move.type === 'finish') {
		if (answer) return err('unavailable', 'The round ends when every letter is right');
		return isFilled(cipher, getKey(state)) ? ok(move) : err('rule-violation', 'Fill every letter first');
	}
	if (move.type === 'hint') {
		const validated = validateCipherLetter(state, move.cipherLetter);
		return validated.ok ? resolveHint(state, move) : validated;
	}
	const fills = getFills(move);
	return fills.map(fill => validateFill(state, fill, fills)).find(result => !result.ok) ?? ok(move);
}

function applyMove(state: State, move: Move): State {
	const {history} = state;
	const pushGuesses = (guesses: CipherKey): State => ({...state, history: {guesses, previous: history}});
	switch (move.type) {
		case 'fill':
		case 'fills': {
			const key = getKey(state);
			const changes = getFills(move).filter(({cipherLetter, plainLetter}) => plainLetter !== key[cipherLetter]);
			// Retyping the current letters adds no undo step.
			if (changes.length === 0) return state;
			const entries = changes.map(({cipherLetter, plainLetter}) => [cipherLetter, plainLetter]);
			return pushGuesses({...history.guesses, ...Object.fromEntries(entries)});
		}
		case 'hint':
			return {
				...state,
				givenLetters: [...state.givenLetters, move.cipherLetter],
				usedHintCount: state.usedHintCount + 1,
			};
		case 'undo':
			return {...state, history: history.previous ?? history};
		case 'clear':
			return pushGuesses({});
		case 'text':
			// `history` is kept, so correcting the text loses no guesses.
			return {...state, cipher: move.text};
		case 'finish':
			return {...state, endReason: 'solved'};
	}
}

function findUnknownWords(cipher: string, key: CipherKey, dictionary: Dictionary): string[] {
	// The dictionary has no contractions, and no words of one or two letters.
	const words = splitWords(cipher).filter(word => /^[a-z]{3,}$/.test(word) && isFilled(word, key));
	return [...new Set(words.map(word => applyKey(word, key)))].filter(word => !dictionary.has(word));
}

export const rules: Rules<Puzzle, State, Move, Move, View> = {
	createPuzzle,
	createState: (puzzle, {level}) => ({...puzzle, level, history: {guesses: {}}, usedHintCount: 0}),
	getActiveSeats: ({endReason}) => (endReason ? [] : [0]),
	resolveMove,
	applyAction(previous, _seat, move) {
		const state = applyMove(previous, move);
		const {cipher, answer} = state;
		const isSolved = answer && applyKey(cipher, getKey(state)) === applyKey(cipher, answer.solution);
		return isSolved ? {...state, endReason: 'solved'} : state;
	},
	applyStop: state => ({...state, endReason: 'stopped'}),
	getPlayerView(state, _seat, {dictionary}) {
		const {level, answer, cipher, givenLetters, usedHintCount, maxHints, endReason} = state;
		const key = Object.fromEntries(Object.entries(getKey(state)).filter(([letter]) => cipher.includes(letter)));
		const clashes = findClashes(key);
		const isCipherFilled = isFilled(cipher, key);
		const isComplete = isCipherFilled && clashes.length === 0;
		const grade = answer && isComplete ? gradeKey(cipher, key, answer.solution, givenLetters) : undefined;
		return {
			cipher,
			key,
			givenLetters,
			clashes,
			isFilled: isCipherFilled,
			canFinish: !answer && isComplete,
			mistakeCount: grade && grade.letterCount - grade.correctCount,
			credit: level === 'hard' && cipher.length >= minLengthWithoutClue ? undefined : answer?.credit,
			hints: {used: usedHintCount, remaining: maxHints - usedHintCount},
			isOwn: !answer,
			unknownWords: answer ? [] : findUnknownWords(cipher, key, dictionary),
			reveal: endReason && {isSolved: endReason === 'solved', answer},
		};
	},
	getOutcomes(state, elapsedSeconds) {
		const {answer, cipher, givenLetters, usedHintCount, endReason} = state;
		if (!answer) return [{}];
		const {correctCount, letterCount} = gradeKey(cipher, getKey(state), answer.solution, givenLetters);
		const won = endReason === 'solved';
		const summary = won
			? `solved in ${formatDuration(elapsedSeconds)}`
			: `${correctCount} of ${formatCount(letterCount, 'letter')}`;
		const shareText = `${summary}, ${formatCount(usedHintCount, 'hint')}`;
		return [{won, score: won ? elapsedSeconds : undefined, usedHint: usedHintCount > 0, shareText}];
	},
	getSecrets: ({answer}) => (answer ? [answer.text] : []),
};
