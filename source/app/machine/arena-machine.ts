import {fromCallback, setup} from 'xstate';
import type {ArenaMembership, ArenaSnapshot} from '../../engine/arena.ts';
import {togetherPage} from '../routing/pages.ts';
import type {ArenaPhase, ChildEvent, RoomCommand} from './events.ts';

type ArenaInput = {membership: ArenaMembership; sendToApp(event: ChildEvent): void};

type PhaseEvent = {type: `phase.${ArenaSnapshot['phase']}`};

/** One player's membership of an arena, whose phase the server owns. Stopping the actor leaves the arena. */
export const arenaMachine = setup({
	types: {} as {input: ArenaInput; context: ArenaInput; events: RoomCommand | PhaseEvent},
	actors: {
		subscribeToArena: fromCallback<PhaseEvent, ArenaMembership>(({input: membership, sendBack}) => {
			const unsubscribe = membership.subscribe(() => sendBack({type: `phase.${membership.getSnapshot().phase}`}));
			return () => {
				unsubscribe();
				membership.leave();
			};
		}),
	},
	actions: {
		showPhase: ({context: {sendToApp, membership}}, phase: ArenaPhase) =>
			sendToApp({type: 'showScreen', screen: {type: 'arena', membership, phase}}),
	},
}).createMachine({
	context: ({input}) => input,
	invoke: {src: 'subscribeToArena', input: ({context}) => context.membership},
	on: {'phase.closed': '.closed'},
	initial: 'entering',
	states: {
		entering: {
			always: [{guard: ({context}) => context.membership.getSnapshot().phase === 'play', target: 'play'}, 'review'],
		},
		play: {
			initial: 'running',
			states: {
				running: {entry: {type: 'showPhase', params: 'play'}, on: {openMenu: 'menu'}},
				menu: {entry: {type: 'showPhase', params: 'menu'}, on: {goBack: 'running'}},
			},
			on: {'phase.review': 'review'},
		},
		review: {
			entry: {type: 'showPhase', params: 'review'},
			on: {'phase.play': 'play', goBack: {actions: ({context}) => context.sendToApp({type: 'openDashboard'})}},
		},
		closed: {
			type: 'final',
			entry: ({context}) =>
				context.sendToApp({
					type: 'openPage',
					page: togetherPage,
					notice: 'A fault in the game closed the arena. Sorry!',
				}),
		},
	},
});
