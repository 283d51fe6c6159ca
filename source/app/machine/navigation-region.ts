import {assertEvent, assign, forwardTo, raise} from 'xstate';
import {filterList} from '../../engine/list-filter.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {storeLastChoices} from '../last-choices.ts';
import {togetherPage} from '../routing/pages.ts';
import {continuePage} from '../routing/saved-round-pages.ts';
import {listUnfinishedRounds} from '../saved-rounds.ts';
import {openLocalRound} from './local-round.ts';
import {type MachineContext, machineSetup} from './machine-setup.ts';

/** The id of the dashboard entry that the player is returning from. */
function getMenuEntryId({route, environment}: MachineContext): string | undefined {
	if (route.type === 'openDashboard')
		return listUnfinishedRounds(environment).length > 0 ? continuePage.id : environment.profile.getSettings().lastGame;
	if (route.type === 'enterRoom' || route.type === 'enterArena') return togetherPage.id;
	return route.type === 'openPage' ? route.page.id : route.config.game.id;
}

/** Reports the list entries that the game skips, once in a series of rounds. */
function getListNotice(config: RoundConfig): string | undefined {
	const filtered = filterList(config);
	return filtered.ok && config.roundIndex === 0 ? filtered.value.notice : undefined;
}

/** Handles routes. A round and a room are child actors, which report their screens with `showScreen`. */
export const navigationRegion = machineSetup.createStateConfig({
	initial: 'starting',
	on: {
		openDashboard: {
			target: '.dashboard',
			actions: [
				raise(({context, event}) => ({
					type: 'showScreen',
					screen: {type: 'dashboard', initialEntryId: event.initialEntryId ?? getMenuEntryId(context)},
				})),
				'setRoute',
				'takeStorageNotice',
			],
		},
		openDifficulty: {
			target: '.difficulty',
			actions: ['setRoute', raise(({event: {config}}) => ({type: 'showScreen', screen: {type: 'difficulty', config}}))],
		},
		startRound: {
			target: '.loadingGame',
			actions: [
				'setRoute',
				assign({notice: ({context, event}) => getListNotice(event.config) ?? context.notice}),
				({context, event: {config}}) => storeLastChoices(context.environment, config),
			],
		},
		openPage: {target: '.page', actions: 'setRoute'},
		enterRoom: {
			actions: [
				'setRoute',
				raise(({event: {roomService, request}}) => {
					const entered = roomService.enterRoom(request);
					return entered.ok
						? {type: 'roomEntered', membership: entered.value, namePage: roomService.namePage}
						: {type: 'openPage', page: togetherPage, notice: entered.error.message};
				}),
			],
		},
		roomEntered: '.room',
		enterArena: {target: '.loadingArena', actions: 'setRoute'},
	},
	states: {
		starting: {entry: raise(({context}) => context.route)},
		dashboard: {},
		difficulty: {on: {goBack: {actions: raise({type: 'openDashboard'})}}},
		page: {
			entry: 'showLoading',
			invoke: {
				src: 'loadPage',
				input({context: {environment}, event}) {
					assertEvent(event, 'openPage');
					return {page: event.page, isLineMode: Boolean(environment.lineMode)};
				},
				onDone: {actions: raise(({event}) => ({type: 'showScreen', screen: event.output}))},
			},
			on: {goBack: {actions: raise({type: 'openDashboard'})}},
		},
		loadingGame: {
			entry: 'showLoading',
			invoke: {
				src: 'loadGame',
				input({context: {environment}, event}) {
					assertEvent(event, 'startRound');
					return {route: event, environment};
				},
				onDone: {
					actions: raise(({event: {output}}) => openLocalRound(output.options, output.savedRoundId)),
				},
			},
			on: {roundOpened: 'round'},
		},
		round: {
			entry: 'takeStorageNotice',
			invoke: {
				id: 'round',
				src: 'roundMachine',
				input({context: {environment}, event, self}) {
					assertEvent(event, 'roundOpened');
					return {environment, round: event.round, sendToApp: self.send};
				},
			},
			on: {
				pause: {actions: forwardTo('round')},
				paste: {actions: forwardTo('round')},
				giveUp: {actions: forwardTo('round')},
				openHelp: {actions: forwardTo('round')},
				closeHelp: {actions: forwardTo('round')},
				playAgain: {guard: 'isCooldownOver', actions: forwardTo('round')},
				changeDifficulty: {guard: 'isCooldownOver', actions: forwardTo('round')},
				goBack: {guard: 'isCooldownOver', actions: forwardTo('round')},
			},
		},
		loadingArena: {
			entry: 'showLoading',
			invoke: {
				src: 'loadArena',
				input({event}) {
					assertEvent(event, 'enterArena');
					return event.arenaService;
				},
				onDone: {actions: raise(({event}) => ({type: 'arenaEntered', membership: event.output.enterArena()}))},
			},
			on: {arenaEntered: 'arena'},
		},
		arena: {
			invoke: {
				id: 'arena',
				src: 'arenaMachine',
				input({event, self}) {
					assertEvent(event, 'arenaEntered');
					return {membership: event.membership, sendToApp: self.send};
				},
			},
			on: {openMenu: {actions: forwardTo('arena')}, goBack: {guard: 'isCooldownOver', actions: forwardTo('arena')}},
		},
		room: {
			entry: 'showLoading',
			invoke: {
				id: 'room',
				src: 'roomMachine',
				input({event, self}) {
					assertEvent(event, 'roomEntered');
					return {membership: event.membership, namePage: event.namePage, sendToApp: self.send};
				},
			},
			on: {
				editName: {actions: forwardTo('room')},
				openMenu: {actions: forwardTo('room')},
				goBack: {guard: 'isCooldownOver', actions: forwardTo('room')},
			},
		},
	},
});
