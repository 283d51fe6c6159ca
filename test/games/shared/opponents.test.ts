import {expect, test} from 'vitest';
import {levels} from '../../../source/engine/rules.ts';
import {findGame, loadLineGame} from '../../../source/games/index.ts';
import {getWinRate, simulateRounds} from '../../support/opponents.ts';

test.for([
	['ghost', {}],
	['last-letter', {category: 'animals'}],
	['last-letter', {category: 'states'}],
	['prolix', {}],
])('in %s with %j, a player of common words wins less often at each level', async ([id, options]) => {
	const game = findGame(id);
	const {rules} = await loadLineGame(game);
	const {chooseMove} = await import(`../${id}/player.ts`);
	const [easy, medium, hard] = levels.map(level =>
		getWinRate(simulateRounds({game, rules, chooseMove, options}, level, 40)),
	);
	expect(easy).toBeGreaterThan(medium);
	expect(medium).toBeGreaterThan(hard);
	expect(easy).toBeGreaterThan(0.6);
	expect(hard).toBeGreaterThan(0.05);
	expect(hard).toBeLessThan(0.4);
});
