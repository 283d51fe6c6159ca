import {test} from 'vitest';
import {boggle} from '../../../source/games/boggle/index.ts';
import {gameModule} from '../../../source/games/boggle/module.ts';
import {renderReviewScreen} from '../../support/game-screen.tsx';
import {expectToFit, expectToFitAllSizes, requiredSizes} from '../../support/layout.ts';
import {startRound} from '../../support/round.ts';
import {renderComponent} from '../../ui/render.tsx';
import {startBoggle} from './start-boggle.ts';

test.for(requiredSizes)('the roster of a room fits %i×%i', async ([columns, rows]) => {
	const round = startRound(boggle, gameModule, {level: 'medium', options: {}, room: 8});
	const screen = <gameModule.PlayScreen {...round.clients[0].getSnapshot()} sendMove={() => {}} exitButtons={[]} />;
	expectToFit(await renderComponent(screen, {columns, rows}), [/▸ \w.* 0/, 'Beginner', 'Score 0']);
});

test('a verdict with two long names wraps, and keeps the count of words', async () => {
	const round = startBoggle({shared: 'keep'}, {room: 3});
	for (const seat of [1, 2]) round.submitWord('crane', seat);
	round.match.stop();
	const players = ['Ann', 'Bartholomew Smithson', 'Wilhelmina Robertson'].map(name => ({name}));
	const snapshot = {...round.clients[0].getSnapshot(), players};
	const app = await renderReviewScreen(gameModule, {...round.clients[0], getSnapshot: () => snapshot});
	await expectToFitAllSizes(app, [/Robertson\s+won/, /0\s+of\s+\d+\s+words/, 'Ranking'], 0);
});
