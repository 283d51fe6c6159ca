import {isDeepStrictEqual} from 'node:util';
import {afterAll, describe, expect, test} from 'vitest';
import {buildGraph} from '../../source/dictionary/build-graph.ts';
import {languages} from '../../source/dictionary/languages.ts';
import {createMatch} from '../../source/engine/match.ts';
import {getDefaultOptions} from '../../source/engine/options.ts';
import {games} from '../../source/games/index.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {startRound} from '../support/round.ts';
import {configurations} from './configurations.ts';

const seeds = ['one', 'two', 'three'];

/** A later release in which every word and list that a round used has been removed. */
const emptiedWordData = {
	dictionary: {
		language: languages.en,
		graph: buildGraph(['zzz']),
		traits: new Uint8Array(1),
		has: word => word === 'zzz',
		isValidGuess: word => word === 'zzz',
		getFamiliarity: () => 'rare',
		isCommon: () => false,
		isOfferable: () => true,
		getSpelling: word => word,
		getDefinitions: () => [],
		hasDefinition: () => false,
		getAnswers: () => [],
		getEverydayAnswers: () => [],
		getCommonWords: () => ({wordIndexes: new Int32Array(0), letterMasks: new Int32Array(0)}),
	},
	builtInLists: {
		getThemeNames: () => [],
		getTheme: () => undefined,
		getSayings: () => [],
		getQuotations: () => [],
		getCategory: () => [],
	},
};

/** The views of every seat and of a spectator. */
function serializeViews(match) {
	const seatLists = [...match.getRecord().config.players.map((_, seat) => [seat]), []];
	return JSON.stringify(seatLists.map(seats => match.createClient(seats).getSnapshot().view));
}

test.for(games)('the display text of $id fits its limits', game => {
	const lines = Object.values(game.describeLevels(getDefaultOptions(game.options, false)));
	expect(new Set(lines).size).toBe(3);
	expect(lines.filter(line => line.length > 58)).toEqual([]);
	expect(game.picture.states.map(row => row.length)).toEqual(game.picture.tiles.map(row => row.length));
	expect([game.summary, ...game.instructions, game.controls].join(' ')).toMatch(/^[ -~]+$/);
	expect(game.instructions.join(' ')).not.toMatch(/\b(arrows|click|cursor|Tab|Ctrl|green|yellow|grey|colour)\b/);
});

describe.for(configurations)('$name', ({game, gameModule, player, settings}) => {
	const startWithSeed = (seed: string) => startRound(game, gameModule, {...settings, seed});

	/** Plays a whole round, and returns it with the views at each log length. `onStep(round, step)` precedes them. */
	function playRound(seed: string, chooseMove = player.chooseMove, onStep = () => {}) {
		const round = startWithSeed(seed);
		const views = new Map();
		const recordViews = () => views.set(round.match.getRecord().log.length, serializeViews(round.match));
		const outcomes = round.playToEnd(chooseMove, step => {
			onStep(round, step);
			recordViews();
		});
		recordViews();
		expect(outcomes).toHaveLength(round.players.length);
		expect(outcomes.some(Boolean)).toBe(true);
		return {...round, views};
	}

	let baseline: ReturnType<typeof playRound> | undefined;
	const getBaseline = () => (baseline ??= playRound(seeds[0]));
	afterAll(() => {
		baseline = undefined;
	});

	const replayRecord = (record, overrides = {}) =>
		createMatch({rules: gameModule.rules, record, services: createTestEnvironment(overrides), onEnd() {}});

	function expectReplay({match, views}) {
		const record = JSON.parse(JSON.stringify(match.getRecord()));
		for (const [logLength, expected] of views) {
			const isSampled = logLength % Math.ceil(record.log.length / 8) === 0 || logLength === record.log.length;
			if (isSampled)
				expect(serializeViews(replayRecord({...record, log: record.log.slice(0, logLength)}))).toBe(expected);
		}
		const replayed = replayRecord(record, emptiedWordData);
		expect(replayed.getResult()).toEqual(match.getResult());
		expect(() => serializeViews(replayed)).not.toThrow();
	}

	test('the same seed and moves give the same views, and an invalid move gets a sentence and changes nothing', () => {
		const round = playRound(seeds[0], player.chooseMove, ({getActiveSeats, players, sendMove}, step) => {
			const seat = getActiveSeats().find(activeSeat => !players[activeSeat].isComputer);
			if (seat === undefined || step % 5 > 0) return;
			for (const move of player.invalidMoves) expect(sendMove(move, seat)).toMatch(/^\P{Cc}{8,160}$/u);
		});
		expect(round.views).toEqual(getBaseline().views);
		expect(round.sendMove(player.invalidMoves[0])).toBe('The round is over.');
	});

	test('another seed gives another round', () => {
		const {match, views} = getBaseline();
		const hasOtherPuzzle = seed =>
			!isDeepStrictEqual(startWithSeed(seed).match.getRecord().puzzle, match.getRecord().puzzle);
		const hasOtherViews = seed => !isDeepStrictEqual(playRound(seed).views, views);
		expect(seeds.slice(1).some(seed => hasOtherPuzzle(seed) || hasOtherViews(seed))).toBe(true);
	});

	test('a log replays from JSON to the same views, and to the same result without its words', () => {
		expectReplay(getBaseline());
	});

	if (settings.room) {
		test('a room where nobody moves ends by timeouts, which replay too', () => {
			expectReplay(playRound(seeds[0], () => undefined));
		});
	}

	test('a round can be stopped before its first move, and leaves no timer', () => {
		const round = startRound(game, gameModule, settings);
		round.match.stop();
		expect(round.getActiveSeats()).toEqual([]);
		expect(round.getOutcomes()).toHaveLength(round.players.length);
		expect(round.clock.getTimerCount()).toBe(0);
	});
});
