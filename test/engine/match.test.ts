import {expect, test, vi} from 'vitest';
import {createMatch} from '../../source/engine/match.ts';
import {err, ok} from '../../source/utils/result.ts';
import {createManualClock} from '../support/clock.ts';

/** Seats take turns to count to five, with ten seconds a turn. */
const countingRules = {
	createState: (_puzzle, {players}) => ({count: 0, seatCount: players.length}),
	getActiveSeats: ({count, seatCount}) => (count < 5 ? [count % seatCount] : []),
	resolveMove: ({count}, _seat, move) => (move === count + 1 ? ok(move) : err('rule-violation', 'Count on.')),
	applyAction: (state, _seat, count) => ({...state, count}),
	applyStop: state => ({...state, count: 5}),
	getPlayerView: ({count}) => count,
	getOutcomes: ({seatCount}) => Array.from({length: seatCount}, () => ({})),
	getTimer: ({count}) => ({seconds: 10, key: count}),
	resolveTimeout: ({count}) => count + 1,
	chooseBotMove: count => count + 1,
};

function startMatch({players = [{name: 'Ann'}, {name: 'Bob'}], overrides = {}, log = []} = {}) {
	const clock = createManualClock();
	const onEnd = vi.fn();
	const record = {config: {options: {}, players}, seed: 'seed', puzzle: null, log};
	const match = createMatch({
		rules: {...countingRules, ...overrides},
		record,
		services: {clock, getDictionary() {}},
		onEnd,
	});
	match.setRunning(true);
	const [first, second] = [match.createClient([0]), match.createClient([1])];
	return {match, clock, onEnd, first, second, getCount: () => first.getSnapshot().view};
}

test('only the active seat may move', () => {
	const {match, first, second} = startMatch();
	expect(second.sendMove(1)).toEqual(err('inactive-seat', 'Wait for your turn.'));
	expect(match.createClient([]).sendMove(1).error.message).toMatch(/watching/);
	expect(first.sendMove(1)).toEqual(ok());
});

test('a move after the deadline is rejected even if the timer is late', () => {
	const {clock, first} = startMatch();
	clock.advanceWithoutTimers(10_000);
	expect(first.sendMove(1)).toEqual(err('timeout', 'Time was up.'));
});

test('a pause stops the countdown and rejects moves', () => {
	const {match, clock, first} = startMatch();
	clock.advance(4000);
	match.setRunning(false);
	clock.advance(60_000);
	expect(first.sendMove(1)).toEqual(err('paused', 'The round is paused.'));
	match.setRunning(true);
	expect(first.getSnapshot().countdown.getRemainingMs()).toBe(6000);
});

test('a bot moves after a delay', () => {
	const {clock, first, getCount} = startMatch({players: [{name: 'You'}, {name: 'Computer', isComputer: true}]});
	first.sendMove(1);
	expect(getCount()).toBe(1);
	clock.advance(1000);
	expect(getCount()).toBe(2);
});

test('in a race each bot moves at its own pace, whatever the other seats do', () => {
	const getBotMoveTimes = (humanMoveCount: number) => {
		const {match, clock, first} = startMatch({
			players: [{name: 'You'}, {name: 'A', isComputer: true}, {name: 'B', isComputer: true}],
			overrides: {
				getActiveSeats: ({count}) => (count < 5 ? [0, 1, 2] : []),
				resolveMove: () => ok(0),
				resolveTimeout: undefined,
				planBotMove: (_view, _config, {random}) => ({move: 0, delayMs: 2000 + random.nextInt(1000)}),
			},
		});
		for (let count = 0; count < humanMoveCount; count++) {
			clock.advance(700);
			first.sendMove(0);
		}
		clock.advance(60_000);
		expect(match.getResult()).toMatchObject({cause: 'timeout', elapsedSeconds: 10});
		return [1, 2].map(seat => match.getRecord().log.flatMap(entry => (entry.seat === seat ? entry.timeMs : [])));
	};
	const [firstTimes, secondTimes] = getBotMoveTimes(0);
	expect(Math.min(firstTimes.length, secondTimes.length)).toBeGreaterThanOrEqual(3);
	expect(firstTimes).not.toEqual(secondTimes);
	expect(getBotMoveTimes(9)).toEqual([firstTimes, secondTimes]);
});

test('at a shared keyboard the seat follows the turn', () => {
	const client = startMatch().match.createClient([0, 1]);
	client.sendMove(1);
	expect(client.getSnapshot().seat).toBe(1);
});

test('a disconnected seat times out after four seconds', () => {
	const {match, clock, getCount} = startMatch();
	match.setAway(0, true);
	clock.advance(4000);
	expect(getCount()).toBe(1);
});

test('onEnd is called once', () => {
	const {match, clock, onEnd, first} = startMatch();
	first.sendMove(1);
	match.stop();
	match.stop();
	clock.advance(60_000);
	expect(onEnd.mock.calls).toMatchObject([[{cause: 'stop', isUnplayed: false}]]);
});

test('in a race the mover is notified at once, and the other seats once a second', () => {
	const {clock, first, second} = startMatch({overrides: {getActiveSeats: () => [0, 1]}});
	const [moverListener, otherListener] = [vi.fn(), vi.fn()];
	first.subscribe(moverListener);
	second.subscribe(otherListener);
	for (const move of [1, 2, 3]) first.sendMove(move);
	expect([moverListener.mock.calls.length, otherListener.mock.calls.length]).toEqual([3, 0]);
	clock.advance(1000);
	expect(otherListener).toHaveBeenCalledOnce();
});

test('the log holds accepted moves and timeouts with their times', () => {
	const {match, clock, first} = startMatch();
	clock.advance(1500);
	first.sendMove(3);
	first.sendMove(1);
	clock.advance(10_000);
	expect(match.getRecord().log).toEqual([
		{type: 'move', seat: 0, action: 1, timeMs: 1500},
		{type: 'timeout', action: 2, timeMs: 11_500},
	]);
});

test('a match continues from the state and the time of its log', () => {
	const log = [{type: 'move', seat: 0, action: 1, timeMs: 7000}];
	const {first, getCount} = startMatch({overrides: {getTimer: () => ({seconds: 10, key: 0})}, log});
	expect([getCount(), first.getSnapshot().countdown.getRemainingMs()]).toEqual([1, 3000]);
});

test('a rejected move does not change the random draw of the next one', () => {
	const resolveMove = (_state, _seat, isValid, {random}) => {
		const drawn = random.nextInt(1e9);
		return isValid ? ok(drawn) : err('invalid-input', 'Invalid.');
	};
	const [direct, retried] = [startMatch({overrides: {resolveMove}}), startMatch({overrides: {resolveMove}})];
	direct.first.sendMove(true);
	retried.first.sendMove(false);
	retried.first.sendMove(true);
	expect(retried.getCount()).toBe(direct.getCount());
});
