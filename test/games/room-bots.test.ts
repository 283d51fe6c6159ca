import {expect, test} from 'vitest';
import {getMaxBotCount} from '../../source/engine/room.ts';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {ghost} from '../../source/games/ghost/index.ts';
import {games, loadGameModule} from '../../source/games/index.ts';
import {startRound} from '../support/round.ts';

const botGames = games.filter(game => getMaxBotCount(createRoundConfig(game, 'easy', true), 1) > 0);

test('five games have bots for a room', () => {
	expect(botGames.map(({id}) => id).sort()).toEqual(['boggle', 'ghost', 'last-letter', 'prolix', 'wheel']);
});

test.for(botGames)('$id ends with two people and two bots, whether the people play or are away', async game => {
	const {chooseMove} = await import(`./${game.id}/player.ts`);
	const gameModule = await loadGameModule(game);
	for (const [index, level] of ['easy', 'medium', 'hard'].entries()) {
		const round = startRound(game, gameModule, {room: 2, botCount: 2, level, seed: level, round: index + 1});
		const isAway = level === 'medium';
		for (const seat of [0, 1]) round.match.setAway(seat, isAway);
		expect(round.playToEnd(isAway ? () => undefined : chooseMove)).toHaveLength(4);
		const seats = new Set(round.match.getRecord().log.map(({seat}) => seat));
		expect([seats.has(2), seats.has(3)]).toEqual([true, true]);
	}
});

test("in Ghost a bot does not see another's word, and a lone player who is away has their whole turn", async () => {
	const round = startRound(ghost, await loadGameModule(ghost), {room: 1, botCount: 2, round: 1});
	round.clock.runNextTimer();
	expect([0, 1, 2].map(seat => typeof round.getView(seat).targetWord)).toEqual(['undefined', 'string', 'undefined']);
	round.clock.runNextTimer();
	round.match.setAway(0, true);
	expect(round.getActiveSeats()).toEqual([0]);
	expect(round.clock.getMsUntilNextTimer()).toBe(round.spectator.getSnapshot().countdown.durationMs);
});
