import {expect, test} from 'vitest';
import {FrameOptionsContext} from '../../../source/ui/frame-options.ts';
import {dictionary} from '../../support/dictionary.ts';
import {renderReviewScreen} from '../../support/game-screen.tsx';
import {expectToFit} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';
import {renderComponent} from '../../ui/render.tsx';
import {configurations} from '../configurations.ts';

const sizes = [
	{columns: 40, rows: 16},
	{columns: 59, rows: 40},
	{columns: 60, rows: 20},
	{columns: 120, rows: 19},
	{columns: 200, rows: 60},
];
const reviewFrameOptions = {below: {node: null, rows: 3}};

test.for(['ghost', 'last-letter', 'prolix'])(
	'a full room of %s with the longest names fits, for a player and a spectator',
	async id => {
		const {game, gameModule, player} = configurations.find(({game}) => game.id === id);
		const round = startRound(game, gameModule, {room: game.getMaxPlayers({})});
		const players = round.players.map((_, seat) => ({name: `${seat + 1}`.padEnd(16, 'w')}));
		const getSnapshots = () =>
			[round.clients.at(-1), round.spectator].map(client => ({...client.getSnapshot(), players}));
		let playSnapshots = [];
		round.playToEnd(player.chooseMove, step => {
			if (step === 11) playSnapshots = getSnapshots();
		});
		for (const size of sizes) {
			for (const snapshot of playSnapshots) {
				const screen = <gameModule.PlayScreen {...snapshot} sendMove={() => {}} exitButtons={[]} />;
				const expectedSeats = [snapshot.seat ?? [], snapshot.activeSeats].flat();
				expectToFit(
					await renderComponent(screen, size),
					expectedSeats.map(seat => ` ${seat + 1}www`),
				);
			}
			const review = (
				<FrameOptionsContext value={reviewFrameOptions}>
					<gameModule.ReviewScreen {...getSnapshots()[0]} dictionary={dictionary} />
				</FrameOptionsContext>
			);
			expectToFit(await renderComponent(review, size), [/1\. \dwww/, 'won']);
		}
	},
);

test.for(['ghost', 'last-letter', 'prolix'])(
	'a narrow review of %s without a move ranks each player once',
	async id => {
		const {game, gameModule} = configurations.find(({game}) => game.id === id);
		const round = startRound(game, gameModule, {room: 3});
		round.match.stop();
		const app = await renderReviewScreen(gameModule, round.clients[0], {columns: 50, rows: 20});
		expect(app.getScreen().match(/\d\. Friend \d|more/g)).toEqual(['1. Friend 1', '1. Friend 2', '1. Friend 3']);
	},
);
