import type {MatchConfig, ViewerSeat} from '../../../engine/rules.ts';
import type {Secret} from '../hidden-phrase/secret.ts';
import {getRacingSeats} from '../list-origin.ts';
import {type Attempt, type AttemptStatus, createAttempt} from './attempt.ts';
import type {DrawnSecret, LetterGuessingConfig, Puzzle} from './puzzle.ts';

/** Seats that share their lives and guess in turn. In a race, each seat is its own team. */
export type Team = {seats: number[]; turnIndex: number; attempts: Attempt[]};

export type State = Pick<LetterGuessingConfig, 'noun' | 'maxLength'> & {
	inRoom: boolean;
	isRace: boolean;
	isEvil: boolean;
	initialLives: number;
	/** The seat that types the secret, if any does. */
	setterSeat: number | undefined;
	drawnSecrets: DrawnSecret[];
	/** One per secret. It is empty until the setter has chosen. */
	initialAttempts: Attempt[];
	isSecretTyped: boolean;
	usesList: boolean;
	teams: Team[];
	scores: number[];
	consecutiveTimeouts: number;
	isStopped: boolean;
};

export function startGuessing(state: State, secrets: readonly DrawnSecret[]): State {
	const initialAttempts = secrets.map(secret => createAttempt(secret, state.initialLives));
	return {
		...state,
		initialAttempts,
		teams: state.teams.map(team => ({...team, attempts: initialAttempts.slice(0, 1)})),
	};
}

export function createState(
	{noun, maxLength, getLives}: LetterGuessingConfig,
	puzzle: Puzzle,
	config: MatchConfig,
): State {
	const {secrets, usesList} = puzzle;
	const {level, options, players, inRoom, roundIndex} = config;
	const isRace = options.mode === 'race';
	const setterSeat = players.length > 1 && !isRace && !usesList ? roundIndex % players.length : undefined;

	/** In turn order. */
	function getGuesserSeats(): number[] {
		const seats = [...players.keys()];
		if (setterSeat !== undefined) return [...seats.slice(setterSeat + 1), ...seats.slice(0, setterSeat)];
		// At a shared keyboard, a list replaces the second player.
		if (!inRoom) return [0];
		return isRace ? getRacingSeats(config, puzzle) : seats;
	}

	const teamSeats = isRace ? getGuesserSeats().map(seat => [seat]) : [getGuesserSeats()];
	const state: State = {
		noun,
		maxLength,
		inRoom,
		isRace,
		isEvil: options.evil === 'on',
		initialLives: getLives(level),
		setterSeat,
		drawnSecrets: secrets,
		initialAttempts: [],
		isSecretTyped: false,
		usesList,
		teams: teamSeats.map(seats => ({seats, turnIndex: 0, attempts: []})),
		scores: players.map(() => 0),
		consecutiveTimeouts: 0,
		isStopped: false,
	};
	return setterSeat === undefined ? startGuessing(state, secrets) : state;
}

export const hasSecret = ({initialAttempts}: State): boolean => initialAttempts.length > 0;

export function findTeam({teams}: State, seat: ViewerSeat): Team | undefined {
	return teams.find(({seats}) => seat !== undefined && seats.includes(seat));
}

/** One status per secret, including those that the team has not reached. */
export function getStatuses({initialAttempts}: State, {attempts}: Team): AttemptStatus[] {
	return initialAttempts.map((_, index) => attempts[index]?.status ?? 'unfinished');
}

export function getActiveSeats(state: State): number[] {
	const {isStopped, setterSeat, teams} = state;
	if (isStopped) return [];
	if (setterSeat !== undefined && !hasSecret(state)) return [setterSeat];
	return teams
		.filter(team => getStatuses(state, team).includes('unfinished'))
		.map(({seats, turnIndex}) => seats[turnIndex % seats.length] ?? 0);
}

/** Reads the attempts rather than `drawnSecrets`, because Evil Hangman switches its secret. */
export function getCurrentSecrets({initialAttempts, teams}: State): Secret[] {
	return initialAttempts.map((initialAttempt, index) => (teams[0]?.attempts[index] ?? initialAttempt).secret);
}
