import {describe, expect, test} from 'vitest';
import {bulls} from '../../../../source/games/bulls/index.ts';
import {gameModule as bullsModule} from '../../../../source/games/bulls/module.ts';
import {wordle} from '../../../../source/games/wordle/index.ts';
import {gameModule as wordleModule} from '../../../../source/games/wordle/module.ts';
import {FrameOptionsContext} from '../../../../source/ui/frame-options.ts';
import {dictionary} from '../../../support/dictionary.ts';
import {expectToFit} from '../../../support/layout.ts';
import {startRound} from '../../../support/round.ts';
import {keys} from '../../../support/screen.tsx';
import {renderComponent} from '../../../ui/render.tsx';
import {createGuess} from './player.ts';

describe.for([
	{game: wordle, gameModule: wordleModule},
	{game: bulls, gameModule: bullsModule},
])('$game.id in a room', ({game, gameModule}) => {
	function startRace(room: number) {
		const round = startRound(game, gameModule, {room, words: [{text: 'those', clue: 'Not these'}]});
		round.sendMove(createGuess('crane'), 0);
		for (const word of ['house', 'those']) round.sendMove(createGuess(word), 1);
		return round;
	}

	function renderReview(round, terminal = {}) {
		round.match.stop();
		return renderComponent(
			<FrameOptionsContext value={{below: {node: null, rows: 3}}}>
				<gameModule.ReviewScreen {...round.clients[0].getSnapshot()} dictionary={dictionary} />
			</FrameOptionsContext>,
			terminal,
		);
	}

	test.for([
		[40, 16, 30],
		[50, 20, 3],
		[59, 40, 3],
		[60, 20, 8],
		[120, 19, 3],
		[80, 24, 3],
		[200, 60, 30],
	])('a player, a spectator and the review fit %i×%i with %i players', async ([columns, rows, playerCount]) => {
		const round = startRace(playerCount);
		for (const client of [round.clients[0], round.spectator]) {
			const screen = <gameModule.PlayScreen {...client.getSnapshot()} sendMove={() => {}} exitButtons={[]} />;
			expectToFit(await renderComponent(screen, {columns, rows}), [/\d:00/, /Friend 2.*✓ ?2/]);
		}
		expectToFit(await renderReview(round, {columns, rows}), ['Friend 2 won', 'THOSE']);
	});

	test('the review has no table for a player without a guess', async () => {
		expect((await renderReview(startRound(game, gameModule, {room: 2}))).getScreen()).not.toContain('Skill');
	});

	test('the arrows select whose guesses the review shows', async () => {
		const app = await renderReview(startRace(3));
		expect(app.getScreen()).not.toContain('HOUSE');
		expect(await app.press(keys.up)).toContain('HOUSE');
	});
});
