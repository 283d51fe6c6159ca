import {fromCallback, setup} from 'xstate';
import type {RoomMembership, RoomSnapshot} from '../../engine/room.ts';
import type {Page} from '../environment.ts';
import {togetherPage} from '../routing/pages.ts';
import type {ChildEvent, RoomCommand, RoomPhase} from './events.ts';
import {loadPage} from './loaders.ts';

type RoomInput = {membership: RoomMembership; namePage: Page; sendToApp(event: ChildEvent): void};

/** The server owns the room's phase, since it is the same for every member. Each update repeats it. */
type PhaseEvent = {type: `phase.${RoomSnapshot['phase']}`};

const roundStartTransitions = {'phase.countdown': 'countdown', 'phase.play': 'play'};

/** One player's membership of a room. Stopping the actor leaves the room. */
export const roomMachine = setup({
	types: {} as {input: RoomInput; context: RoomInput; events: RoomCommand | PhaseEvent},
	actors: {
		loadPage,
		subscribeToRoom: fromCallback<PhaseEvent, RoomMembership>(({input: membership, sendBack}) => {
			const sendPhase = (): void => sendBack({type: `phase.${membership.getSnapshot().phase}`});
			const unsubscribe = membership.subscribe(sendPhase);
			sendPhase();
			return () => {
				unsubscribe();
				membership.leave();
			};
		}),
	},
	actions: {
		showPhase: ({context: {sendToApp, membership}}, phase: RoomPhase) =>
			sendToApp({type: 'showScreen', screen: {type: 'room', membership, phase}}),
	},
}).createMachine({
	context: ({input}) => input,
	invoke: {src: 'subscribeToRoom', input: ({context}) => context.membership},
	on: {'phase.closed': '.closed'},
	initial: 'entering',
	states: {
		entering: {
			always: [
				{guard: ({context}) => context.membership.getSnapshot().phase === 'waiting', target: 'waiting'},
				'lobby',
			],
		},
		waiting: {
			entry: {type: 'showPhase', params: 'waiting'},
			on: {...roundStartTransitions, 'phase.lobby': 'lobby', editName: 'editingName'},
		},
		lobby: {entry: {type: 'showPhase', params: 'lobby'}, on: {...roundStartTransitions, editName: 'editingName'}},
		editingName: {
			entry: ({context}) => context.sendToApp({type: 'showScreen', screen: {type: 'loading'}}),
			invoke: {
				src: 'loadPage',
				input: ({context}) => ({page: context.namePage}),
				onDone: {actions: ({context, event}) => context.sendToApp({type: 'showScreen', screen: event.output})},
			},
			exit: ({context}) => context.membership.notifyNameChange(),
			on: {...roundStartTransitions, goBack: 'entering'},
		},
		countdown: {entry: {type: 'showPhase', params: 'countdown'}, on: {'phase.play': 'play', 'phase.lobby': 'lobby'}},
		play: {
			initial: 'running',
			states: {
				running: {entry: {type: 'showPhase', params: 'play'}, on: {openMenu: 'menu'}},
				menu: {entry: {type: 'showPhase', params: 'menu'}, on: {goBack: 'running'}},
			},
			on: {'phase.lobby': 'review'},
		},
		review: {entry: {type: 'showPhase', params: 'review'}, on: {'phase.countdown': 'countdown', goBack: 'lobby'}},
		closed: {
			type: 'final',
			entry: ({context: {sendToApp, membership}}) =>
				sendToApp({type: 'openPage', page: togetherPage, notice: membership.getSnapshot().closeReason}),
		},
	},
});
