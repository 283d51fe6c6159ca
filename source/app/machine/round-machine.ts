import {assertEvent, fromCallback, setup} from 'xstate';
import type {Match} from '../../engine/match.ts';
import {getNextRoundConfig} from '../../engine/round-config.ts';
import type {AppEnvironment} from '../environment.ts';
import {createReloadedRoute} from '../saved-rounds.ts';
import type {ChildEvent, LocalRound, RoundCommand, RoundEndEvent, Route} from './events.ts';

type RoundInput = {environment: AppEnvironment; round: LocalRound; sendToApp(event: ChildEvent): void};

function createNextRoute({environment, round}: RoundInput, type: 'startRound' | 'openDifficulty'): Route {
	const secrets = round.match.getResult()?.secrets ?? [];
	return createReloadedRoute(environment, type, getNextRoundConfig(round.config, {secrets}));
}

/** One round outside a room, from its first move to its review. */
export const roundMachine = setup({
	types: {} as {input: RoundInput; context: RoundInput; events: RoundCommand | RoundEndEvent},
	actors: {
		// An actor, because XState skips exit actions when the parent stops this machine, but still runs this cleanup.
		runMatch: fromCallback(({input: match}: {input: Match}) => {
			match.setRunning(true);
			return () => {
				match.setRunning(false);
				match.recordInterruption('pause');
			};
		}),
		subscribeToRound: fromCallback<RoundEndEvent, LocalRound>(({input, sendBack}) => input.subscribe(sendBack)),
	},
	actions: {
		showPlay: ({context: {sendToApp, round}}, {isPaused}: {isPaused: boolean}) =>
			sendToApp({type: 'showScreen', screen: {type: 'play', round, isPaused}}),
		showReview({context: {sendToApp, round}}) {
			const result = round.match.getResult();
			if (result) sendToApp({type: 'showScreen', screen: {type: 'review', round, result}});
		},
		openNextRound({context, event}) {
			assertEvent(event, ['playAgain', 'changeDifficulty']);
			context.sendToApp(createNextRoute(context, event.type === 'playAgain' ? 'startRound' : 'openDifficulty'));
		},
	},
	guards: {
		isOver: ({context}) => context.round.match.getResult() !== undefined,
		resumesCountdown: ({context: {round}}) => round.isResumed && round.client.getSnapshot().countdown !== undefined,
	},
}).createMachine({
	context: ({input}) => input,
	initial: 'opening',
	states: {
		opening: {
			always: [{guard: 'isOver', target: 'review'}, {guard: 'resumesCountdown', target: 'play.paused'}, 'play'],
		},
		play: {
			invoke: {src: 'subscribeToRound', input: ({context}) => context.round},
			initial: 'running',
			states: {
				running: {
					entry: {type: 'showPlay', params: {isPaused: false}},
					invoke: {src: 'runMatch', input: ({context}) => context.round.match},
					on: {pause: 'paused', openHelp: 'pausedForHelp'},
				},
				pausedForHelp: {on: {closeHelp: 'running', pause: 'paused'}},
				paused: {entry: {type: 'showPlay', params: {isPaused: true}}, on: {goBack: 'running'}},
			},
			on: {
				paste: {actions: ({context}) => context.round.match.recordInterruption('paste')},
				giveUp: {actions: ({context}) => context.round.match.stop()},
				matchEnded: 'review',
				endedElsewhere: 'endedElsewhere',
			},
		},
		review: {
			entry: 'showReview',
			on: {
				playAgain: {actions: 'openNextRound'},
				changeDifficulty: {actions: 'openNextRound'},
				goBack: {actions: ({context}) => context.sendToApp({type: 'openDashboard'})},
			},
		},
		endedElsewhere: {
			entry: ({context}) => context.sendToApp({type: 'openDashboard', notice: 'That round ended in another window.'}),
		},
	},
});
