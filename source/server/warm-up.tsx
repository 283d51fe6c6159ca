import {setImmediate as nextTurn} from 'node:timers/promises';
import {App} from '../app/app.tsx';
import {startAppActor} from '../app/machine/app-actor.ts';
import {appCommands} from '../app/routing/routes.ts';
import {parseArguments} from '../arguments/parser.ts';
import {languages} from '../dictionary/languages.ts';
import {languageOption} from '../engine/language-option.ts';
import {createGameContext, createRound, type GameServices, replayRound} from '../engine/round.ts';
import {createRoundConfig, getLocalPlayers} from '../engine/round-config.ts';
import {levels} from '../engine/rules.ts';
import {games, loadGameModule} from '../games/index.ts';
import {createMemoryProfile} from '../storage/profile.ts';
import {mountApp} from '../terminal/ink-adapter.tsx';
import type {Terminal} from '../terminal/terminal.ts';
import {parseList} from '../word-lists/parse-list.ts';

const doNothing = (): void => {};

const nullTerminal: Terminal = {
	colorCount: 256,
	unicode: true,
	getSize: () => ({columns: 80, rows: 24}),
	onResize: () => doNothing,
	onData: () => doNothing,
	onDrain: () => doNothing,
	pause: doNothing,
	resume: doNothing,
	interrupt: doNothing,
	write: () => true,
};

/** Deals each game at each level in each of its languages, which unpacks the dictionaries and caches the word pools. */
async function dealRounds(gameServices: GameServices): Promise<void> {
	for (const game of games) {
		const {rules} = await loadGameModule(game);
		const codes = game.options.includes(languageOption) ? Object.keys(languages) : ['en'];
		for (const defaults of levels.map(level => createRoundConfig(game, level, false))) {
			for (const language of codes) {
				const config = {...defaults, options: {...defaults.options, language}};
				const record = createRound(rules, config, getLocalPlayers(config), gameServices);
				replayRound(rules, record, createGameContext(gameServices, config.options));
			}
		}
	}
}

/** Renders the dashboard, and each game with its review, so that V8 has compiled React, Ink and the screens. */
async function renderScreens(gameServices: GameServices, onError: (error: unknown) => void): Promise<void> {
	for (const game of [undefined, ...games]) {
		const environment = {...gameServices, profile: createMemoryProfile()};
		const actor = startAppActor(
			environment,
			game ? {type: 'startRound', config: createRoundConfig(game, 'medium', false)} : {type: 'openDashboard'},
		);
		await nextTurn();
		const app = mountApp(nullTerminal, display => <App actor={actor} display={display} onQuit={doNothing} />, onError);
		await nextTurn();
		actor.send({type: 'giveUp'});
		await nextTurn();
		app.close();
		actor.send({type: 'quit'});
	}
}

/** Does at start-up what would otherwise block the event loop, for all players, when one of them first needs it. */
export async function warmUp(gameServices: GameServices, onError: (error: unknown) => void): Promise<void> {
	await parseArguments(['boggle', '--difficulty', 'easy'], appCommands);
	parseList(
		gameServices
			.getDictionary('en')
			.getEverydayAnswers()
			.map(word => `${word}\tA clue`)
			.join('\n'),
		'text',
	);
	await dealRounds(gameServices);
	await renderScreens(gameServices, onError);
}
