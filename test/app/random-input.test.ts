import {expect, test} from 'vitest';
import {getDefaultConfig} from '../../source/app/last-choices.ts';
import {getDefaultRoomConfig, roomGames} from '../../source/app/routing/room-commands.ts';
import {createMenuGroups} from '../../source/app/screens/dashboard/menu.ts';
import {createRandom} from '../../source/engine/random.ts';
import {levels} from '../../source/engine/rules.ts';
import {games} from '../../source/games/index.ts';
import {createSessionEnvironment} from '../../source/server/sessions/environment.ts';
import {createSessionUser} from '../../source/server/sessions/session-user.ts';
import {fitsWindow, minWindowSize, regularWindowSize} from '../../source/ui/hooks/use-layout.ts';
import {ok} from '../../source/utils/result.ts';
import {createRoundResult} from '../storage/round.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectToFit, pickWindowSize} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';
import {startTestServer} from '../support/ssh.ts';

/** For a longer search, set RANDOM_INPUT_SEED and RANDOM_INPUT_STEPS. */
const {RANDOM_INPUT_SEED: seed = '1', RANDOM_INPUT_STEPS: stepCount = 6} = process.env;
const typedKeys = [...'etadnrsy Z1?!é', ...[...'dprtu'].map(keys.ctrl), keys.paste('one\ttwo\n'), keys.alt('b')];
const namedKeys = Object.values(keys).filter(key => typeof key === 'string');

function fillProfile({results, lists}) {
	for (const {id: game} of games) {
		for (const [index, level] of levels.entries()) {
			const result = createRoundResult({
				game,
				level,
				won: index > 0,
				score: 1000 ** index,
				at: '2027-03-14T09:00:00.000Z',
			});
			results.add(result);
			results.add({...result, room: true});
			if (level === 'medium') results.add({...result, daily: '2027-03-14', share: `${game} 3/6`});
		}
	}
	const entries = Array.from({length: 40}, (_, index) => ({text: 'ab'.repeat(index + 1), clue: '漢字 '.repeat(index)}));
	lists.save({name: 'A list with quite a long name', entries});
}

/** Returns a function that creates the environment of one more player, all on one server and with rooms. */
async function startEnvironmentFactory(isProfileFull: boolean) {
	const {context} = await startTestServer();
	// The server's own seeds are not repeatable.
	const {createSeed, getDailySeed} = createTestEnvironment();
	Object.assign(context.gameServices, {createSeed, getDailySeed});
	return () => {
		const environment = createSessionEnvironment(createSessionUser({address: '127.0.0.1'}, context), context);
		if (isProfileFull) fillProfile(environment.profile);
		return {environment, clock: context.clock};
	};
}

/** Opens `route`, and returns a function that sends it random input. `press` and `resize` throw if the app crashes. */
async function openRoute(environment, route, random) {
	const command = {name: 'open', summary: '', flags: [], createRoute: () => ok(route)};
	const app = await openApp('open', {environment, commands: [command]});
	let size = regularWindowSize;
	const pickInteger = (min: number, max: number) =>
		random.pick(Array.from({length: max - min + 1}, (_, index) => min + index));
	const pickSize = (min, max) => ({
		columns: pickInteger(min.columns, max.columns),
		rows: pickInteger(min.rows, max.rows),
	});
	const pickCell = () => ({column: pickInteger(0, size.columns), row: pickInteger(0, size.rows)});

	function resizeWindow(newSize) {
		size = newSize;
		return app.resize(size.columns, size.rows);
	}

	/** A window below `minWindowSize` shows only a notice, which may be cut off. */
	function checkScreen() {
		if (fitsWindow(size, minWindowSize)) expectToFit(app);
		else expect(app.getScreen()).not.toMatch(/undefined|NaN|\[object/);
	}

	const actions = [
		() => app.press(random.pick(typedKeys)),
		() => app.press(random.pick(namedKeys)),
		() => app.press(random.pick(namedKeys)),
		() => app.press(keys.mouseDown(pickCell()) + keys.drag(pickCell()) + keys.mouseUp(pickCell())),
		() => resizeWindow(pickSize({columns: 1, rows: 1}, {columns: 130, rows: 45})),
	];
	return {
		...app,
		async checkSizes() {
			const [columns, rows] = pickWindowSize(random);
			for (const newSize of [{columns: 1, rows: 1}, minWindowSize, {columns, rows}]) {
				await resizeWindow(newSize);
				checkScreen();
			}
			await resizeWindow(regularWindowSize);
		},
		async sendRandomInput() {
			for (let step = 0; step < Number(stepCount); step++) {
				await random.pick(actions)();
				checkScreen();
			}
		},
		expectScreen: expected => expect(app.actor.getSnapshot().context.screen).toMatchObject(expected),
	};
}

const profiles = ['empty', 'full'];

test.for(profiles)(
	'no dashboard entry crashes or overflows on random input and sizes, with a profile that is %s',
	async profile => {
		const createPlayer = await startEnvironmentFactory(profile === 'full');
		const {environment} = createPlayer();
		const routes = createMenuGroups(environment)
			.flatMap(({entries}) => entries)
			.map(({config, route}) => (config ? {type: 'openDifficulty', config} : route));
		expect(routes.length).toBeGreaterThan(games.length);
		for (const [index, route] of [{type: 'openDashboard'}, ...routes].entries()) {
			const app = await openRoute(environment, route, createRandom(`${seed} ${profile} ${index}`));
			await app.checkSizes();
			await app.sendRandomInput();
			app.actor.stop();
		}
	},
);

test.for(games)('no screen of a round of $id crashes or overflows on random input and sizes', async game => {
	const environment = createTestEnvironment();
	const random = createRandom(`${seed} ${game.id}`);
	if (random.pick(profiles) === 'full') fillProfile(environment.profile);
	const route = {type: 'startRound', config: {...getDefaultConfig(game, environment), level: random.pick(levels)}};
	const playing = await openRoute(environment, route, random);
	playing.expectScreen({type: 'play'});
	await playing.checkSizes();
	await playing.sendRandomInput();
	playing.actor.stop();

	const reviewing = await openRoute(environment, route, random);
	reviewing.actor.send({type: 'giveUp', exitIntent: 'playAgain'});
	await reviewing.advanceClock(1);
	reviewing.expectScreen({type: 'review'});
	await reviewing.checkSizes();
	await reviewing.sendRandomInput();
});

const roomScreens = roomGames.flatMap((game, index) =>
	[...(index === 0 ? ['lobby', 'countdown'] : []), 'play', 'review'].map(phase => ({game, phase})),
);

test.for(roomScreens)('the $phase of a room of $game.id survives random input and sizes', async ({game, phase}) => {
	const random = createRandom(`${seed} ${game.id} ${phase}`);
	const createPlayer = await startEnvironmentFactory(random.pick(profiles) === 'full');
	const {environment: host, clock} = createPlayer();
	const {value: membership} = host.roomService.enterRoom({config: getDefaultRoomConfig(host, game.id)});
	const {environment} = createPlayer();
	const request = {code: membership.getSnapshot().code};
	const app = await openRoute(environment, {type: 'enterRoom', roomService: environment.roomService, request}, random);
	const startPhases = {
		lobby() {},
		countdown: () => membership.startRound(),
		// The countdown's timer is scheduled only after the game module has loaded.
		play: () => expect.poll(() => clock.advance(1000) ?? membership.getSnapshot().phase).toBe('play'),
		review: () => membership.stopRound(),
	};
	for (const [nextPhase, startPhase] of Object.entries(startPhases)) {
		await startPhase();
		await expect.poll(() => app.actor.getSnapshot().context.screen.phase).toBe(nextPhase);
		if (nextPhase === phase) break;
	}
	await app.checkSizes();
	await app.sendRandomInput();
});
