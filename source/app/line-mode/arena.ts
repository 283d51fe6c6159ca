import {formatCount} from '../../utils/format.ts';
import type {Screen} from '../machine/events.ts';
import {emptyDayBestText} from '../screens/room/messages.ts';
import {createBackItem, createMenu, type Dialog, type DialogContext, type MenuItem} from './dialog.ts';
import {createMatchDialog, createReviewDialog, isMoveLine} from './match.ts';
import {giveUpText} from './rooms.ts';

export function createArenaDialog(
	{membership, phase}: Extract<Screen, {type: 'arena'}>,
	context: DialogContext,
): Dialog {
	const {print} = context;
	const {config} = membership;
	const {client, nextRoundCountdown} = membership.getSnapshot();
	if (phase !== 'review') {
		const commands = {giveup: {help: 'cannot end a public round', run: () => print(giveUpText)}};
		return createMatchDialog({config, client, heading: `The arena, ${config.game.title}`, commands}, context);
	}

	function printDayBest(): void {
		const rows = membership
			.getDayBest()
			.map(({rank, name, score, word}) => `${rank}, ${name}, ${formatCount(score, 'point')}, with ${word}.`);
		print(rows.join('\n') || emptyDayBestText);
	}

	function createMenuDialog(detailItems: MenuItem[]): Dialog {
		const heading = `The next round starts in ${formatCount(Math.ceil((nextRoundCountdown?.getRemainingMs() ?? 0) / 1000), 'second')}.`;
		const items = [{label: "Today's best", select: printDayBest}, createBackItem(context, 'Leave'), ...detailItems];
		return {...createMenu(context, {getHeading: () => [heading], getItems: () => items}), isBusy: isMoveLine};
	}

	return createReviewDialog({config, client, outcomes: client.getSnapshot().outcomes, createMenuDialog}, context);
}
