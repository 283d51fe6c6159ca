import {type RoomMembership, type RoomRequest, roomCodeLength} from '../../engine/room.ts';
import {spellLetters} from '../../games/shared/speech.ts';
import {formatCount} from '../../utils/format.ts';
import {getErrorMessage} from '../../utils/result.ts';
import type {AppRoomService} from '../environment.ts';
import type {Screen} from '../machine/events.ts';
import {getDefaultRoomConfig} from '../routing/room-commands.ts';
import {formatChoices, formatTitle} from '../screens/game-text.ts';
import {formatApprovalMessage, formatWaitingMessage, formatWinCounts} from '../screens/room/messages.ts';
import {createRoomSelectors} from '../screens/room/room-selectors.ts';
import {getListChoices} from '../screens/round/config-selectors.ts';
import {
	createBackItem,
	createBusyDialog,
	createMenu,
	createSelectorItem,
	type Dialog,
	type DialogContext,
	type MenuItem,
} from './dialog.ts';
import {createMatchDialog, createReviewDialog} from './match.ts';
import {createRoomMenu} from './room-menu.ts';

export const giveUpText = 'This round goes on for the others. /menu leaves it.';

export function createTogetherMenu(roomService: AppRoomService, context: DialogContext): Dialog {
	const {environment, send} = context;
	const {arenaService} = environment;
	const enterRoom = (request: RoomRequest): void => send({type: 'enterRoom', roomService, request});
	// The listings are read once, so that a number keeps the meaning with which it was heard.
	const items: MenuItem[] = [
		...(arenaService
			? [{label: 'Arena: a public Boggle', select: () => send({type: 'enterArena', arenaService})}]
			: []),
		{label: 'New room', select: () => enterRoom({config: getDefaultRoomConfig(environment)})},
		...roomService.listings.getSnapshot().map(({code, game, host, playerCount}) => ({
			label: `Join ${host}: ${game}, ${formatCount(playerCount, 'player')}`,
			select: () => enterRoom({code}),
		})),
		createBackItem(context),
	];
	return createMenu(context, {
		getHeading: () => ["Play together. Type a room's code, or a number."],
		getItems: () => items,
		handleOtherLine(line) {
			if (line.length === roomCodeLength) enterRoom({code: line.toUpperCase()});
			return line.length === roomCodeLength;
		},
	});
}

function createStartItem(label: string, membership: RoomMembership, {print}: DialogContext): MenuItem {
	return {label, select: () => print(getErrorMessage(membership.startRound()))};
}

function createLobby(membership: RoomMembership, context: DialogContext): Dialog {
	const {environment} = context;
	const listChoices = getListChoices(membership.getSnapshot().config, environment);
	return createRoomMenu(membership, context, {
		getHeading() {
			const {code, joinCommand, reportNotice, members, config, isHost} = membership.getSnapshot();
			return [
				`Room ${spellLetters(code)}.`,
				isHost && `Friends join with: ${joinCommand}`,
				reportNotice,
				`Players: ${members.map(({name, isAway}) => (isAway ? `${name} (away)` : name)).join(', ')}.`,
				!isHost && `Next round: ${config.game.title}, ${formatChoices(config)}.`,
				!isHost && formatWaitingMessage(members),
			];
		},
		getItems() {
			const room = membership.getSnapshot();
			const selectorItems = createRoomSelectors(membership, room, environment, listChoices).map(createSelectorItem);
			const leaveItem = createBackItem(context, 'Leave');
			return room.isHost ? [createStartItem('Start', membership, context), leaveItem, ...selectorItems] : [leaveItem];
		},
	});
}

function createWaitingMenu(membership: RoomMembership, context: DialogContext): Dialog {
	return createRoomMenu(membership, context, {
		getHeading() {
			const {code, members, applicants} = membership.getSnapshot();
			return [
				`Room ${spellLetters(code)}. ${formatApprovalMessage(members)}`,
				`The host sees you as ${applicants[0]?.name}. /name changes that.`,
			];
		},
		getItems: () => [createBackItem(context, 'Leave')],
	});
}

export function createRoomDialog({membership, phase}: Extract<Screen, {type: 'room'}>, context: DialogContext): Dialog {
	const {send, print} = context;
	const {round, config, reportNotice} = membership.getSnapshot();
	if (phase === 'waiting') return createWaitingMenu(membership, context);
	if (phase === 'countdown')
		return createBusyDialog([
			`Get ready for ${config.game.title}.`,
			round && context.isFirstTime(reportNotice) && reportNotice,
		]);
	if (phase === 'lobby' || !round) {
		// The lobby reads the notice, so the countdown need not.
		context.isFirstTime(reportNotice);
		return createLobby(membership, context);
	}

	if (phase !== 'review') {
		const giveUp = (): void => (membership.getSnapshot().isHost ? membership.stopRound() : print(giveUpText));
		const commands = {giveup: {help: 'lets the host end the round for everyone', run: giveUp}};
		return createMatchDialog({...round, heading: formatTitle(round.config), commands}, context);
	}

	const {isStopped, outcomes} = round.client.getSnapshot();
	const winsText = formatWinCounts(membership.getSnapshot().members, isStopped);
	const createMenuDialog = (detailItems: MenuItem[]): Dialog =>
		createRoomMenu(membership, context, {
			getHeading() {
				const {members, isHost} = membership.getSnapshot();
				return [winsText, !isHost && formatWaitingMessage(members)];
			},
			getItems: () => [
				...(membership.getSnapshot().isHost ? [createStartItem('Rematch', membership, context)] : []),
				{label: 'Lobby', select: () => send({type: 'goBack'})},
				createBackItem(context, 'Leave'),
				...detailItems,
			],
		});
	return createReviewDialog({...round, outcomes: isStopped ? undefined : outcomes, createMenuDialog}, context);
}
