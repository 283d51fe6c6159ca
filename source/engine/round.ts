import type {Dictionary} from '../dictionary/dictionary.ts';
import type {LanguageCode} from '../dictionary/language.ts';
import {getDayNumber} from '../utils/dates.ts';
import {runTaskSync, type Task} from '../utils/task.ts';
import type {Clock} from './clock.ts';
import {getLanguage} from './language-option.ts';
import {filterList} from './list-filter.ts';
import type {OptionValues} from './options.ts';
import {createRandom} from './random.ts';
import type {RoundConfig} from './round-config.ts';
import type {GameContext, Json, MatchConfig, Player, Rules, StudyWord, TimerChange} from './rules.ts';
import {type RunningTimer, updateTimer} from './timer.ts';

export type WordServices = Pick<GameContext, 'builtInLists'> & {
	/** Returns the same object for the same `code`. */
	getDictionary(code: LanguageCode): Dictionary;
};

/** The injected services that create and time a round. */
export type GameServices = WordServices & {
	clock: Clock;
	/** Replaces the delay before the move of a bot that takes turns. With 0, a bot that races the clock skips its delays too. */
	botDelayMs?: number;
	getDate(): Date;
	createSeed(): string;
	/** A server mixes in a secret, so that its puzzle cannot be rehearsed locally. */
	getDailySeed(date: string): string;
};

export type RoundEvent =
	| {type: 'move'; seat: number; action: Json}
	/** `player` takes the next seat. */
	| {type: 'join'; player: Player}
	/** Without an `action`, the timeout stops the round. */
	| {type: 'timeout'; action?: Json}
	| {type: 'stop'};

/** `timeMs` is the round's running time, which excludes pauses. */
export type LogEntry = RoundEvent & {timeMs: number};

/** A whole round as JSON. Folding `log` over `puzzle` gives its state. */
export type RoundRecord = {config: MatchConfig; seed: string; puzzle: Json; log: readonly LogEntry[]};

/** The fold of a log: the game's state, the time of the last entry, and the running timer. */
export type RoundState = {state: unknown; timeMs: number; timer: RunningTimer | undefined};

/** One player per seat: those of `config`, then those who joined. */
export function getRoundPlayers({config, log}: RoundRecord): readonly Player[] {
	return [...config.players, ...log.flatMap(entry => (entry.type === 'join' ? entry.player : []))];
}

export function createGameContext({getDictionary, builtInLists}: WordServices, options: OptionValues): GameContext {
	return {dictionary: getDictionary(getLanguage(options).code), builtInLists};
}

/** Creates the puzzle of a new round. `config.list` must have passed `filterList`. */
export function createRound(
	rules: Rules,
	config: RoundConfig,
	players: readonly Player[],
	services: GameServices,
	studyWords?: readonly StudyWord[],
): RoundRecord {
	const {level, options, inRoom, inArena, roundIndex, dailyDate} = config;
	const filtered = filterList(config);
	if (!filtered.ok) throw new RangeError(`config.list has no entry that ${config.game.id} accepts`);
	const fixedSeed = dailyDate ? services.getDailySeed(dailyDate) : config.seed;
	const seed = fixedSeed ?? services.createSeed();
	const matchConfig = {level, options, players, inRoom, roundIndex, ...(inArena && {inArena})};
	const puzzle = rules.createPuzzle(matchConfig, {
		...createGameContext(services, options),
		random: createRandom(seed),
		list: filtered.value.list,
		// A fixed seed gives the same puzzle regardless of earlier rounds.
		usedSecrets: fixedSeed === undefined ? config.usedSecrets : [],
		studyWords: fixedSeed === undefined ? studyWords : undefined,
		daily: dailyDate
			? {dayNumber: getDayNumber(dailyDate), createRandom: () => createRandom(services.getDailySeed('every day'))}
			: undefined,
	});
	return {config: matchConfig, seed, puzzle, log: []};
}

function createRoundState(
	rules: Rules,
	state: unknown,
	timeMs: number,
	previous?: RunningTimer,
	change?: TimerChange,
): RoundState {
	if (rules.getActiveSeats(state).length === 0) return {state, timeMs, timer: previous};
	const timer = rules.getTimer?.(state);
	return {state, timeMs, timer: timer && updateTimer(previous, timer, timeMs, change)};
}

function applyEvent(rules: Rules, state: unknown, event: RoundEvent): unknown {
	if (event.type === 'move') return rules.applyAction(state, event.seat, event.action);
	if (event.type === 'join') {
		if (!rules.applyJoin) throw new TypeError('a "join" entry needs rules with applyJoin');
		return rules.applyJoin(state, event.player);
	}
	if (event.type === 'stop' || event.action === undefined) return rules.applyStop(state);
	return rules.applyAction(state, rules.getActiveSeats(state)[0] ?? 0, event.action);
}

export function applyLogEntry(rules: Rules, {state, timer}: RoundState, entry: LogEntry): RoundState {
	const change = entry.type === 'move' ? rules.getTimerChange?.(state, entry.seat, entry.action) : undefined;
	return createRoundState(rules, applyEvent(rules, state, entry), entry.timeMs, timer, change);
}

/** The state after the first `entryCount` entries of a log. */
export type Replay = {entryCount: number; roundState: RoundState};

/** Continues from `start`, which must be a replay of the same round. */
export function* replayLog(
	rules: Rules,
	{config, puzzle, log}: RoundRecord,
	context: GameContext,
	start?: Replay,
): Task<Replay> {
	let roundState = start?.roundState ?? createRoundState(rules, rules.createState(puzzle, config, context), 0);
	for (const entry of log.slice(start?.entryCount)) {
		roundState = applyLogEntry(rules, roundState, entry);
		yield;
	}
	return {entryCount: log.length, roundState};
}

export function replayRound(rules: Rules, record: RoundRecord, context: GameContext, start?: Replay): RoundState {
	return runTaskSync(replayLog(rules, record, context, start)).roundState;
}
