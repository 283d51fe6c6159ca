import {expect, test} from 'vitest';
import {drawSecrets} from '../../source/engine/draw-secret.ts';
import {createMatch} from '../../source/engine/match.ts';
import {createRandom} from '../../source/engine/random.ts';
import {createRound} from '../../source/engine/round.ts';
import {createDailyConfig} from '../../source/engine/round-config.ts';
import {games, loadGameModule} from '../../source/games/index.ts';
import {createTestEnvironment} from '../support/environment.ts';

const pool = [...'abcd'].map(text => ({text}));
const drawTexts = (count: number, usedSecrets: string) =>
	drawSecrets(pool, count, {usedSecrets: [...usedSecrets], random: createRandom('draw')})
		.map(({text}) => text)
		.join('');

test('unused secrets are drawn first, then the least recently used, and none twice', () => {
	expect(drawTexts(1, 'dab')).toBe('c');
	expect(drawTexts(1, 'bdac')).toBe('b');
	expect(drawTexts(9, 'dab')).toBe('cdab');
});

// Boggle's daily generates a board instead of drawing a secret.
test.for(games.filter(({id, dailyOptions}) => dailyOptions && id !== 'boggle'))(
	'the daily $id does not repeat in 90 days',
	async game => {
		const {rules} = await loadGameModule(game);
		const secrets = Array.from({length: 90}, (_, day) => {
			const config = createDailyConfig(game, new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10));
			const services = createTestEnvironment();
			const record = createRound(rules, config, [{name: 'You'}], services);
			const match = createMatch({rules, record, services, onEnd() {}});
			match.stop();
			// Without a list, Boggle has a board and no secret.
			return match.getResult().secrets[0] ?? record.puzzle.board;
		});
		expect(new Set(secrets).size).toBe(90);
	},
);
