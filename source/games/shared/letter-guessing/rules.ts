import type {Dictionary} from '../../../dictionary/dictionary.ts';
import {foldWord} from '../../../dictionary/language.ts';
import type {MoveContext, MoveResult, Outcome, Rules, TimerConfig, WordOutcome} from '../../../engine/rules.ts';
import {formatCount} from '../../../utils/format.ts';
import {err, ok} from '../../../utils/result.ts';
import {formatUpperCase, sanitizeText} from '../../../utils/text.ts';
import {type Alphabet, formatLetterRange} from '../alphabets/alphabet.ts';
import {createAlphabet, describeScriptProblem} from '../alphabets/create-alphabet.ts';
import {getMainScript} from '../alphabets/scripts.ts';
import {describeExpansion} from '../hidden-phrase/letter-input.ts';
import {countLetter, getBaseLetter} from '../hidden-phrase/masking.ts';
import {getOutcomesByScore} from '../ranking.ts';
import {isLastTimeout} from '../turns/turn-state.ts';
import {type Attempt, guessLetter} from './attempt.ts';
import {createPuzzle, type LetterGuessingConfig, type Puzzle} from './puzzle.ts';
import {firstSolverBonus, timeoutSeconds} from './room-options.ts';
import {
	createState,
	findTeam,
	getActiveSeats,
	getCurrentSecrets,
	hasSecret,
	type State,
	startGuessing,
	type Team,
} from './state.ts';
import {getPlayerView, type View} from './view.ts';

export type Move =
	| {type: 'guess'; letter: string}
	| {type: 'set'; text: string}
	/** "Pick for me": the setter uses the puzzle's secret. */
	| {type: 'pick'}
	/** Starts the next secret of a race. */
	| {type: 'next'};

/** A move whose `letter` or `text` is normalized, or a turn that timed out. */
type Action = Exclude<Move, {type: 'set'}> | {type: 'set'; text: string; alphabet?: Alphabet} | {type: 'skip'};

const maxSolveScore = 10;

function containsSlur(text: string, dictionary: Dictionary): boolean {
	const words = foldWord(text, dictionary.language).match(/\p{L}+/gu) ?? [];
	return words.some(word => !dictionary.isOfferable(word) && !dictionary.has(word));
}

function resolveSetterMove({noun, maxLength, inRoom}: State, move: Move, dictionary: Dictionary): MoveResult<Action> {
	if (move.type === 'pick') return ok({type: 'pick'});
	if (move.type !== 'set') return err('unavailable', `Type a ${noun} to be guessed.`);
	const text = sanitizeText(move.text);
	if (text.length > maxLength)
		return err('invalid-length', `Too long for the screen: ${text.length} characters, and ${maxLength} fit.`);
	if (!getMainScript(text))
		return err(
			'invalid-input',
			describeScriptProblem(text) ?? `There is nothing to guess: the ${noun} needs a letter.`,
		);
	if (inRoom && containsSlur(text, dictionary)) return err('rule-violation', `Choose a kinder ${noun}.`);
	return ok({type: 'set', text, alphabet: createAlphabet(text, dictionary.language)});
}

function resolveMove(state: State, seat: number, move: Move, {dictionary}: MoveContext): MoveResult<Action> {
	const team = findTeam(state, seat);
	const attempt = team?.attempts.at(-1);
	if (!team || !attempt) return resolveSetterMove(state, move, dictionary);
	if (attempt.status !== 'unfinished')
		return move.type === 'next' ? ok({type: 'next'}) : err('unavailable', `Press Enter for the next ${state.noun}.`);
	const {alphabet} = attempt;
	const input = move.type === 'guess' ? move.letter : '';
	const letter = getBaseLetter(input, alphabet);
	if (!letter) {
		const message = describeExpansion(input, alphabet) ?? `Guess a single letter, from ${formatLetterRange(alphabet)}.`;
		return err('invalid-input', message);
	}
	if (attempt.guessedLetters.includes(letter)) {
		const subject = team.seats.length > 1 ? 'Someone has' : 'You have';
		return err('duplicate', `${subject} already tried ${formatUpperCase(letter)}.`);
	}
	return ok({type: 'guess', letter});
}

function updateTeam(state: State, team: Team, changes: Partial<Team>): State {
	return {...state, teams: state.teams.map(other => (other === team ? {...team, ...changes} : other))};
}

/** `state` and `team` are from before the guess of `letter`, and the attempt is from after it. */
function scoreGuess(
	state: State,
	team: Team,
	{maskedText, alphabet, wrongLetters, status}: Attempt,
	letter: string,
): number {
	if (state.inRoom && !state.isRace) return countLetter(letter, maskedText, alphabet);
	if (status !== 'solved') return 0;
	const secretIndex = team.attempts.length - 1;
	const isFirst = state.isRace && state.teams.every(({attempts}) => attempts[secretIndex]?.status !== 'solved');
	return Math.max(1, maxSolveScore - wrongLetters.length) + (isFirst ? firstSolverBonus : 0);
}

function applyAction(state: State, seat: number, action: Action): State {
	if (action.type === 'pick') return startGuessing(state, state.drawnSecrets);
	if (action.type === 'set')
		return startGuessing({...state, isSecretTyped: true}, [{text: action.text, alphabet: action.alphabet}]);
	const team = findTeam(state, seat);
	const attempt = team?.attempts.at(-1);
	if (!team || !attempt) throw new RangeError(`seat ${seat} has no attempt for action "${action.type}"`);
	const {attempts} = team;
	if (action.type === 'next')
		return updateTeam(state, team, {
			attempts: [...attempts, ...state.initialAttempts.slice(attempts.length, attempts.length + 1)],
		});
	const turnIndex = team.turnIndex + 1;
	// A timeout costs no life, because the team shares its lives.
	if (action.type === 'skip')
		return updateTeam({...state, consecutiveTimeouts: state.consecutiveTimeouts + 1}, team, {turnIndex});
	const nextAttempt = guessLetter(attempt, action.letter);
	const score = (state.scores[seat] ?? 0) + scoreGuess(state, team, nextAttempt, action.letter);
	const scoredState = {...state, scores: state.scores.with(seat, score), consecutiveTimeouts: 0};
	return updateTeam(scoredState, team, {attempts: attempts.with(-1, nextAttempt), turnIndex});
}

function resolveTimeout(state: State): Action | undefined {
	if (!hasSecret(state)) return {type: 'pick'};
	const seatCount = state.teams[0]?.seats.length ?? 0;
	return state.isRace || isLastTimeout(state.consecutiveTimeouts, seatCount) ? undefined : {type: 'skip'};
}

function getTimer(state: State): TimerConfig | undefined {
	if (!state.inRoom) return undefined;
	if (state.isRace) return {seconds: timeoutSeconds.racePerSecret * state.initialAttempts.length, key: 0};
	if (!hasSecret(state)) return {seconds: timeoutSeconds.setSecret, key: -1};
	return {seconds: timeoutSeconds.guess, key: state.teams[0]?.turnIndex ?? 0};
}

function formatShareText({guessedLetters, wrongLetters, status}: Attempt): string {
	const marks = [...guessedLetters].map(letter => (wrongLetters.includes(letter) ? '✗' : '✓')).join('');
	return `${marks} ${status === 'solved' ? formatCount(wrongLetters.length, 'miss', 'misses') : 'lost'}`.trim();
}

function getWordOutcomes({attempts}: Team): WordOutcome[] {
	return attempts
		.filter(({guessedLetters}) => guessedLetters !== '')
		.map(({secret, status}) => ({
			text: secret.text,
			clue: secret.clue ?? secret.lateClue,
			isMissed: status !== 'solved',
			isUnfinished: status === 'unfinished' || undefined,
		}));
}

function getOutcomes(state: State): (Outcome | undefined)[] {
	return getOutcomesByScore(state.scores).map((outcome, seat) => {
		const team = findTeam(state, seat);
		if (!team) return undefined;
		const words = state.isSecretTyped ? undefined : getWordOutcomes(team);
		if (state.isRace) return {...outcome, words};
		const [attempt] = team.attempts;
		const won = attempt?.status === 'solved';
		return {
			won,
			words,
			score: won || state.inRoom ? outcome.score : undefined,
			shareText: attempt && formatShareText(attempt),
		};
	});
}

export function createRules(gameConfig: LetterGuessingConfig): Rules<Puzzle, State, Move, Action, View> {
	return {
		createPuzzle: (config, context) => createPuzzle(gameConfig, config, context),
		createState: (puzzle, config) => createState(gameConfig, puzzle, config),
		getActiveSeats,
		resolveMove,
		applyAction,
		applyStop: state => ({...state, isStopped: true}),
		getPlayerView,
		getOutcomes,
		getTimer,
		resolveTimeout,
		// A typed secret is private, so it stays out of the player's history of used secrets.
		getSecrets: state => (state.isSecretTyped ? [] : getCurrentSecrets(state).map(({text}) => text)),
	};
}
