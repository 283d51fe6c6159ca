import type {GameContext, ViewerSeat} from '../../../engine/rules.ts';
import {redactHints, type Secret} from '../hidden-phrase/secret.ts';
import {rankItems} from '../ranking.ts';
import type {Attempt, AttemptStatus} from './attempt.ts';
import {findTeam, getActiveSeats, getCurrentSecrets, getStatuses, type State} from './state.ts';

/** `lateClue` is shown at this many lives or fewer. */
const lateClueLives = 3;

export type Board = Pick<Attempt, 'alphabet' | 'maskedText' | 'guessedLetters' | 'wrongLetters' | 'status'> & {
	/** Undefined if misses are unlimited. */
	lives: number | undefined;
	category: string | undefined;
	clue: string | undefined;
};

export type Standing = {seat: number; rank: number; score: number; statuses: AttemptStatus[]};

export type View = Pick<State, 'noun' | 'maxLength' | 'inRoom' | 'isRace' | 'isEvil' | 'setterSeat'> & {
	/** Undefined until the setter has chosen, and for a viewer who is not in the race. */
	board: Board | undefined;
	/** The one-based position of the secret on `board`. */
	secretNumber: number;
	secretCount: number;
	/** One per guesser, by descending score. */
	standings: Standing[];
	/** The keys with which the setter can type. */
	setterKeyboardRows: readonly string[];
	/** In their proper spelling. Undefined until the round is over. */
	secrets: Secret[] | undefined;
};

function createBoard(attempt: Attempt, isOver: boolean): Board {
	const {secret, candidates, alphabet, maskedText, guessedLetters, wrongLetters, status, lives} = attempt;
	const redacted = redactHints(secret);
	// Evil Hangman can still switch to any candidate, so a hint is hidden until all of them share it.
	const getHint = (key: 'category' | 'clue' | 'lateClue'): string | undefined =>
		isOver || candidates.every(candidate => candidate[key] === secret[key]) ? redacted[key] : undefined;
	return {
		alphabet,
		maskedText,
		guessedLetters,
		wrongLetters,
		status,
		lives: Number.isFinite(lives) ? lives : undefined,
		category: getHint('category'),
		clue: getHint('clue') ?? (isOver || lives <= lateClueLives ? getHint('lateClue') : undefined),
	};
}

function getStandings(state: State): Standing[] {
	return rankItems(
		state.teams.flatMap(team =>
			team.seats.map(seat => ({seat, score: state.scores[seat] ?? 0, statuses: getStatuses(state, team)})),
		),
	);
}

export function getPlayerView(state: State, seat: ViewerSeat, {dictionary}: GameContext): View {
	const {noun, maxLength, inRoom, isRace, isEvil, setterSeat} = state;
	const isOver = getActiveSeats(state).length === 0;
	const attempts = (isRace ? findTeam(state, seat) : state.teams[0])?.attempts ?? [];
	const attempt = attempts.at(-1);
	const restoreSpelling = (secret: Secret): Secret =>
		state.usesList || state.isSecretTyped ? secret : {...secret, text: dictionary.getSpelling(secret.text)};
	return {
		noun,
		maxLength,
		inRoom,
		isRace,
		isEvil,
		setterSeat,
		board: attempt && createBoard(attempt, isOver),
		secretNumber: attempts.length,
		secretCount: state.initialAttempts.length,
		standings: getStandings(state),
		setterKeyboardRows: dictionary.language.keyboardRows,
		secrets: isOver ? getCurrentSecrets(state).map(restoreSpelling) : undefined,
	};
}
