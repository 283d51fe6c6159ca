import {test} from 'vitest';
import {MatchScreen} from '../../source/app/screens/round/play.tsx';
import {getDefaultOptions} from '../../source/engine/options.ts';
import {createRandom} from '../../source/engine/random.ts';
import {minWindowSize} from '../../source/ui/hooks/use-layout.ts';
import {renderPlayScreen, renderReviewScreen, renderWithProviders} from '../support/game-screen.tsx';
import {expectToFit, pickWindowSize} from '../support/layout.ts';
import {startRound} from '../support/round.ts';
import {keys} from '../support/screen.tsx';
import {configurations} from './configurations.ts';

const {up, down, left, right, enter, tab, backspace, escape: escapeKey} = keys;
const inputKeys = [...'etaoinsrq Z1?!é', up, down, left, right, enter, enter, tab, backspace, escapeKey];

// The Spanish alphabet fits wherever the larger Polish one does.
const layoutConfigurations = configurations.filter(({settings}) => settings.options.language !== 'es');

function startWithMaxPlayers({game, gameModule, settings}) {
	const room = settings.room && game.getMaxPlayers({...getDefaultOptions(game.options, true), ...settings.options});
	return startRound(game, gameModule, {...settings, room});
}

test.for(layoutConfigurations.filter(({settings}) => settings.level === 'medium'))(
	'$name fits random window sizes under random keys',
	async ({game, gameModule, settings}) => {
		const round = startWithMaxPlayers({game, gameModule, settings});
		const random = createRandom(JSON.stringify([game.id, settings]));
		const humanSeats = round.players.flatMap(({isComputer}, seat) => (isComputer ? [] : [seat]));
		const client = round.match.createClient(settings.room ? [round.getActiveSeats()[0]] : humanSeats);
		const app = await renderWithProviders(
			<MatchScreen gameModule={gameModule} client={client} exitButtons={[]} />,
			minWindowSize,
		);
		let checkedFrame = '';
		for (let pressCount = 0; pressCount < 15 && !round.match.getResult(); pressCount++) {
			if (pressCount % 3 === 2) await app.resize(...pickWindowSize(random));
			await app.press(random.pick(inputKeys));
			if (app.getFrame() !== checkedFrame) expectToFit(app);
			checkedFrame = app.getFrame();
			round.clock.advance(500);
		}
	},
);

test.for(layoutConfigurations)(
	'the end of $name fits the smallest window and a random one, also for a spectator',
	async ({game, gameModule, player, settings}) => {
		const round = startWithMaxPlayers({game, gameModule, settings});
		const clients = settings.room ? [round.clients[0], round.spectator] : [round.clients[0]];
		let lastSnapshots = [];
		round.playToEnd(player.chooseMove, () => {
			lastSnapshots = clients.map(client => client.getSnapshot());
		});
		const random = createRandom(JSON.stringify([game.id, settings]));
		for (const [index, client] of clients.entries()) {
			const play = await renderPlayScreen(gameModule, {getSnapshot: () => lastSnapshots[index]}, minWindowSize);
			const review = await renderReviewScreen(gameModule, client, minWindowSize);
			await review.press(down);
			for (const app of [play, review]) {
				expectToFit(app);
				await app.resize(...pickWindowSize(random));
				expectToFit(app);
			}
		}
	},
);
