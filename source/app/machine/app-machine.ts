import {assertEvent, assign} from 'xstate';
import type {Screen} from './events.ts';
import {machineSetup} from './machine-setup.ts';
import {navigationRegion} from './navigation-region.ts';

/** A review ignores the keys that would dismiss it until the player has stopped typing for this long. */
const inputCooldownMs = 800;

const isReview = (screen: Screen): boolean =>
	screen.type === 'review' || ('phase' in screen && screen.phase === 'review');

/** Help opens over every screen. A room's countdown or an arena's round closes it, so that the player does not miss the start. */
const helpRegion = machineSetup.createStateConfig({
	initial: 'closed',
	states: {
		closed: {on: {openHelp: 'open'}},
		open: {
			on: {
				closeHelp: 'closed',
				showScreen: {
					guard: ({event: {screen}}) =>
						(screen.type === 'room' && screen.phase === 'countdown') ||
						(screen.type === 'arena' && screen.phase === 'play'),
					target: 'closed',
				},
			},
		},
	},
});

/** Line mode has no cooldown, because only a whole line dismisses its review. */
const cooldownRegion = machineSetup.createStateConfig({
	initial: 'over',
	on: {
		showScreen: [
			{guard: ({context, event}) => isReview(event.screen) && !context.environment.lineMode, target: '.active'},
			{target: '.over'},
		],
		restartCooldown: {guard: ({context}) => isReview(context.screen), target: '.active'},
	},
	states: {
		active: {after: {[inputCooldownMs]: 'over'}},
		over: {id: 'cooldownOver', on: {dismissNotice: {actions: assign({notice: undefined})}}},
	},
});

const setScreen = machineSetup.assign(({event}) => {
	assertEvent(event, 'showScreen');
	return {screen: event.screen};
});

/** A region of its own, because the other regions' `showScreen` transitions would override one on their parent. */
const screenRegion = machineSetup.createStateConfig({
	on: {
		showScreen: [
			// Storing the round's result may have failed.
			{guard: ({event}) => isReview(event.screen), actions: [setScreen, 'takeStorageNotice']},
			{actions: setScreen},
		],
	},
});

/** Decides what is on screen, and publishes it as `context.screen`. */
export const appMachine = machineSetup.createMachine({
	context: ({input}) => ({...input, screen: {type: 'loading'}, notice: undefined}),
	initial: 'running',
	states: {
		running: {
			type: 'parallel',
			states: {navigation: navigationRegion, screen: screenRegion, help: helpRegion, cooldown: cooldownRegion},
			on: {quit: 'stopped', settingsChanged: {actions: 'takeStorageNotice'}},
		},
		stopped: {type: 'final'},
	},
});
