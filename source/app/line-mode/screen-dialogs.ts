import type {Screen} from '../machine/events.ts';
import {createArenaDialog} from './arena.ts';
import {createBusyDialog, type Dialog, type DialogContext} from './dialog.ts';
import {createLevelMenu, createMainMenu} from './menus.ts';
import {createPageDialog} from './pages.ts';
import {createRoomDialog} from './rooms.ts';
import {createRoundDialog, createRoundReview} from './round.ts';

/** Line mode's counterpart of `CurrentScreen`. */
export function createScreenDialog(screen: Screen, context: DialogContext): Dialog {
	switch (screen.type) {
		case 'loading':
			return createBusyDialog();
		case 'dashboard':
			return createMainMenu(context);
		case 'difficulty':
			return createLevelMenu(screen.config, context);
		case 'play':
			return createRoundDialog(screen, context);
		case 'review':
			return createRoundReview(screen, context);
		case 'page':
			return createPageDialog(screen.page, context);
		case 'room':
			return createRoomDialog(screen, context);
		case 'arena':
			return createArenaDialog(screen, context);
	}
}
