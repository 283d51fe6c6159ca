import {assertEvent, assign, raise, setup, stateIn} from 'xstate';
import type {ArenaMembership} from '../../engine/arena.ts';
import type {RoomMembership} from '../../engine/room.ts';
import type {AppEnvironment, Page} from '../environment.ts';
import {arenaMachine} from './arena-machine.ts';
import type {AppEvent, ChildEvent, Route, Screen} from './events.ts';
import {loadArena, loadGame, loadPage} from './loaders.ts';
import type {RoundOpenedEvent} from './local-round.ts';
import {roomMachine} from './room-machine.ts';
import {roundMachine} from './round-machine.ts';

type AppInput = {environment: AppEnvironment; route: Route};

/** `route` is the latest one. `notice` is the message that is waiting to be dismissed, if there is one. */
export type MachineContext = AppInput & {screen: Screen; notice: string | undefined};

type RoomEnteredEvent = {type: 'roomEntered'; membership: RoomMembership; namePage: Page};
type ArenaEnteredEvent = {type: 'arenaEntered'; membership: ArenaMembership};

/** The types, actors, actions and guards that the regions of `appMachine` share. */
export const machineSetup = setup({
	types: {} as {
		input: AppInput;
		context: MachineContext;
		events: AppEvent | ChildEvent | RoundOpenedEvent | RoomEnteredEvent | ArenaEnteredEvent;
		children: {round: 'roundMachine'; room: 'roomMachine'; arena: 'arenaMachine'};
	},
	actors: {roundMachine, roomMachine, arenaMachine, loadPage, loadArena, loadGame},
	actions: {
		setRoute: assign(({context, event}) => {
			assertEvent(event, ['openDashboard', 'openDifficulty', 'startRound', 'openPage', 'enterRoom', 'enterArena']);
			return {route: event, notice: ('notice' in event && event.notice) || context.notice};
		}),
		showLoading: raise({type: 'showScreen', screen: {type: 'loading'}}),
		takeStorageNotice: assign({notice: ({context}) => context.environment.profile.takeNotice() ?? context.notice}),
	},
	guards: {isCooldownOver: stateIn('#cooldownOver')},
});
