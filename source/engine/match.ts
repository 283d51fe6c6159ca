import {err, ok} from '../utils/result.ts';
import {createBotScheduler} from './bot-scheduler.ts';
import {type Countdown, createStopwatch} from './clock.ts';
import {getLanguage} from './language-option.ts';
import type {MatchClient, MatchSnapshot} from './match-client.ts';
import {createMatchNotifier} from './match-notifier.ts';
import {createMatchResult, getElapsedSeconds, type MatchResult} from './match-result.ts';
import {createRandom} from './random.ts';
import {
	applyLogEntry,
	createGameContext,
	type GameServices,
	getRoundPlayers,
	type LogEntry,
	type Replay,
	type RoundEvent,
	type RoundRecord,
	replayRound,
	type WordServices,
} from './round.ts';
import type {Interruption, RoundSave} from './round-save.ts';
import type {MoveContext, MoveResult, Player, Rules, ViewerSeat} from './rules.ts';
import {createCountdown, getDeadlineMs} from './timer.ts';

/** How long the other players wait for a disconnected one. */
const disconnectTimeoutMs = 4000;

const conflictFailure = err('conflict', 'This round went on in another window.');
const timeoutFailure = err('timeout', 'Time was up.');

export type Match = {
	/** `seats` has one seat, several for a shared keyboard, or none for a spectator. */
	createClient(seats: readonly number[]): MatchClient;
	/** Returns the new seat, or undefined if the round is over. The rules must have `applyJoin`. */
	addPlayer(player: Player): number | undefined;
	/** A match starts paused. */
	setRunning(isRunning: boolean): void;
	setAway(seat: number, isAway: boolean): void;
	/** Saves `type` with the clock's position, unless the round is over. */
	recordInterruption(type: Interruption): void;
	stop(): void;
	/** Whether only bots are active, or a bot that skips its delays has a move due. */
	isWaitingForBot(): boolean;
	getRecord(): RoundRecord;
	getResult(): MatchResult | undefined;
};

type MatchOptions = {
	rules: Rules;
	/** The match continues from the end of `record.log`. */
	record: RoundRecord;
	/** A replay of the start of `record.log`, which is then not repeated. */
	replay?: Replay;
	/** Receives each entry before it is applied. A room has none. */
	save?: RoundSave;
	services: WordServices & Pick<GameServices, 'clock' | 'botDelayMs'>;
	/** Called once, when a new log entry ends the round. */
	onEnd(result: MatchResult): void;
};

type Timer = {timeMs: number; callback(): void};

/** Runs one round for solo, bot and room play. It alone appends to the log and measures the round's time. */
export function createMatch({rules, record: initialRecord, replay, save, services, onEnd}: MatchOptions): Match {
	const {config, seed} = initialRecord;
	const log = [...initialRecord.log];
	const record = {...initialRecord, log};
	let players = getRoundPlayers(record);
	const {clock, botDelayMs} = services;
	const context = createGameContext(services, config.options);
	const scheduleBotMove = createBotScheduler(rules, context, botDelayMs);
	const notifier = createMatchNotifier(clock);
	const awaySinceMs = new Map<number, number>();
	let current = replayRound(rules, record, context, replay);
	const stopwatch = createStopwatch(clock, save?.getTimeMs() ?? current.timeMs);
	let countdown = createCurrentCountdown();
	let result = createMatchResult(rules, record, current, save);
	let nextTimerMs = Infinity;
	let cancelTimer: (() => void) | undefined;

	function createCurrentCountdown(): Countdown | undefined {
		return current.timer && createCountdown(current.timer, stopwatch.getElapsedMs);
	}

	function createMoveContext(): MoveContext {
		return {...context, random: createRandom(`${seed} rules ${log.length}`)};
	}

	function applyEntry(entry: LogEntry): void {
		const previousDeadlineMs = getDeadlineMs(current.timer);
		current = applyLogEntry(rules, current, entry);
		log.push(entry);
		if (entry.type === 'join') players = [...players, entry.player];
		// Timer components are memoized on the identity of `countdown`.
		if (getDeadlineMs(current.timer) !== previousDeadlineMs) countdown = createCurrentCountdown();
		result = createMatchResult(rules, record, current, save);
		if (result) {
			stopwatch.setRunning(false);
			onEnd(result);
		}
		scheduleTimer();
		if (entry.type === 'join') notifier.notifySeatFirst(players.length - 1);
		else if (entry.type === 'move' && botDelayMs !== 0 && rules.getActiveSeats(current.state).length > 1)
			notifier.notifySeatFirst(entry.seat);
		else notifier.notifyAll();
	}

	/** Applies the entries that other processes have saved, and returns whether there were any. */
	function applySavedEntries(): boolean {
		const entries = save?.readLog(log.length) ?? [];
		for (const entry of entries) {
			stopwatch.advanceTo(entry.timeMs);
			applyEntry(entry);
		}
		return entries.length > 0;
	}

	/** Returns false if another process saved an entry first, in which case that entry is applied instead. */
	function appendEvent(event: RoundEvent): boolean {
		const entry = {...event, timeMs: Math.floor(stopwatch.getElapsedMs())};
		const isAccepted = save?.appendEntry(log.length, entry) ?? true;
		if (isAccepted) applyEntry(entry);
		else applySavedEntries();
		return isAccepted;
	}

	function applyTimeout(): void {
		appendEvent({type: 'timeout', action: rules.resolveTimeout?.(current.state, createMoveContext())});
	}

	function applyMove(seat: number, move: unknown): MoveResult {
		// A timer can fire late under load, so the deadline is checked here too.
		if (stopwatch.getElapsedMs() >= getDeadlineMs(current.timer)) {
			applyTimeout();
			return timeoutFailure;
		}
		const resolved = rules.resolveMove(current.state, seat, move, createMoveContext());
		if (!resolved.ok) return resolved;
		return appendEvent({type: 'move', seat, action: resolved.value}) ? ok() : conflictFailure;
	}

	function getBotTimer(seat: number): Timer | undefined {
		const scheduled = scheduleBotMove(record, current, seat);
		if (!scheduled) return undefined;
		const callback = (): void => {
			const applied = applyMove(seat, scheduled.takeMove());
			if (!applied.ok && applied !== conflictFailure && applied !== timeoutFailure)
				throw new Error(`The bot in seat ${seat} made an illegal move: ${applied.error.code}`);
		};
		return {timeMs: scheduled.timeMs, callback};
	}

	function getNextTimer(): Timer {
		const activeSeats = rules.getActiveSeats(current.state);
		const isHumanWaiting = players.some(({isComputer}, seat) => !isComputer && !awaySinceMs.has(seat));
		const blockedSinceMs = isHumanWaiting
			? Math.max(current.timeMs, ...activeSeats.map(seat => awaySinceMs.get(seat) ?? Infinity))
			: Infinity;
		const timeoutMs = Math.min(getDeadlineMs(current.timer), blockedSinceMs + disconnectTimeoutMs);
		return activeSeats
			.flatMap(seat => (players[seat]?.isComputer && getBotTimer(seat)) || [])
			.reduce((first, timer) => (timer.timeMs < first.timeMs ? timer : first), {
				timeMs: timeoutMs,
				callback: applyTimeout,
			});
	}

	function scheduleTimer(): void {
		cancelTimer?.();
		cancelTimer = undefined;
		nextTimerMs = Infinity;
		if (!stopwatch.isRunning()) return;
		const {timeMs, callback} = getNextTimer();
		nextTimerMs = timeMs;
		if (timeMs < Infinity) cancelTimer = clock.schedule(Math.max(0, timeMs - stopwatch.getElapsedMs()), callback);
	}

	function handleMove(seat: ViewerSeat, move: unknown): MoveResult {
		if (result) return err('round-over', 'The round is over.');
		if (seat === undefined) return err('inactive-seat', 'You are watching. You will play in the next round.');
		if (!stopwatch.isRunning()) return err('paused', 'The round is paused.');
		if (applySavedEntries()) return conflictFailure;
		if (!rules.getActiveSeats(current.state).includes(seat)) return err('inactive-seat', 'Wait for your turn.');
		return applyMove(seat, move);
	}

	function createClient(seats: readonly number[]): MatchClient {
		let cache: {logLength: number; snapshot: MatchSnapshot} | undefined;
		function getSnapshot(): MatchSnapshot {
			if (cache?.logLength === log.length) return cache.snapshot;
			const activeSeats = rules.getActiveSeats(current.state);
			const seat = seats.find(ownSeat => activeSeats.includes(ownSeat)) ?? seats[0];
			const view = rules.getPlayerView(current.state, seat, context);
			const snapshot = {
				view,
				seat,
				players,
				language: getLanguage(config.options),
				activeSeats,
				countdown,
				elapsedSeconds: getElapsedSeconds(current),
				outcomes: result?.outcomes,
				isStopped: result?.cause === 'stop',
			};
			cache = {logLength: log.length, snapshot};
			return snapshot;
		}
		return {
			getSnapshot,
			sendMove: move => handleMove(getSnapshot().seat, move),
			subscribe: listener => notifier.subscribe({seats, listener}),
		};
	}

	return {
		createClient,
		getRecord: () => ({...record, log: [...log]}),
		getResult: () => result,
		isWaitingForBot: () =>
			(botDelayMs === 0 && nextTimerMs <= stopwatch.getElapsedMs()) ||
			rules.getActiveSeats(current.state).every(seat => players[seat]?.isComputer),
		addPlayer: player => (!result && appendEvent({type: 'join', player}) ? players.length - 1 : undefined),
		setRunning(isRunning) {
			stopwatch.setRunning(isRunning && !result);
			scheduleTimer();
		},
		setAway(seat, isAway) {
			if (isAway) awaySinceMs.set(seat, stopwatch.getElapsedMs());
			else awaySinceMs.delete(seat);
			scheduleTimer();
		},
		recordInterruption(type) {
			if (!result) save?.addInterruption(type, Math.floor(stopwatch.getElapsedMs()));
		},
		stop() {
			if (!result) applySavedEntries();
			if (!result) appendEvent({type: 'stop'});
		},
	};
}
