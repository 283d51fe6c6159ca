import {expect, onTestFinished, test} from 'vitest';
import {waitFor} from 'xstate';
import {getActivity, startAppActor} from '../../source/app/machine/app-actor.ts';
import {appCommands} from '../../source/app/routing/routes.ts';
import {getExitCode} from '../../source/utils/result.ts';
import {createTestEnvironment} from '../support/environment.ts';

function createBoggleRoute(values, environment = createTestEnvironment()) {
	return appCommands.find(({name}) => name === 'boggle').createRoute({operands: [], values}, environment);
}

/** Starts the daily Boggle, which stores a result even without a move, and renders nothing. */
async function startDailyRound() {
	const environment = createTestEnvironment();
	const actor = startAppActor(environment, createBoggleRoute({daily: 'on'}, environment).value);
	onTestFinished(() => void actor.stop());
	await waitFor(actor, ({context}) => context.screen.type === 'play');
	const getPlayedCount = () => environment.profile.results.getStats({game: 'boggle', level: 'medium'}).played;
	return {actor, clock: environment.clock, getPlayedCount};
}

test('a round runs to its review without a view', async () => {
	const {actor, clock} = await startDailyRound();
	expect(getActivity(actor)).toEqual({screenType: 'play', gameId: 'boggle', roomCode: undefined});
	clock.advance(60_000);
	expect(actor.getSnapshot().context.screen).toMatchObject({type: 'review', result: {cause: 'timeout'}});
});

test('a review ignores goBack until 800 ms after the last restartCooldown', async () => {
	const {actor, clock} = await startDailyRound();
	actor.send({type: 'giveUp'});
	clock.advance(700);
	actor.send({type: 'restartCooldown'});
	clock.advance(799);
	actor.send({type: 'goBack'});
	expect(getActivity(actor).screenType).toBe('review');
	clock.advance(1);
	actor.send({type: 'goBack'});
	expect(actor.getSnapshot().context.screen).toEqual({type: 'dashboard', initialEntryId: 'boggle'});
});

test('quitting stops the timer of the round', async () => {
	const {actor, clock, getPlayedCount} = await startDailyRound();
	actor.send({type: 'quit'});
	clock.advance(120_000);
	expect(getPlayedCount()).toBe(0);
});

test('giveUp stores the result of a paused round once', async () => {
	const {actor, getPlayedCount} = await startDailyRound();
	actor.send({type: 'pause'});
	actor.send({type: 'giveUp'});
	actor.send({type: 'giveUp'});
	expect(getPlayedCount()).toBe(1);
});

test('an invalid argument has exit code 2, and a missing list has exit code 1', () => {
	expect(getExitCode(createBoggleRoute({board: 'abc'}).error)).toBe(2);
	expect(getExitCode(createBoggleRoute({words: 'missing'}).error)).toBe(1);
});
