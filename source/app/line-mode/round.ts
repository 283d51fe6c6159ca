import {formatLanguageSuffix} from '../../engine/language-option.ts';
import type {Screen} from '../machine/events.ts';
import {createNextControls} from '../screens/daily/next-puzzle.ts';
import {formatChoices} from '../screens/game-text.ts';
import {getRecordMessage} from '../screens/round/record-message.ts';
import {
	createBackItem,
	createMenu,
	createTextDialog,
	type Dialog,
	type DialogContext,
	type MenuItem,
} from './dialog.ts';
import {createMatchDialog, createReviewDialog} from './match.ts';

export function createRoundDialog({round, isPaused}: Extract<Screen, {type: 'play'}>, context: DialogContext): Dialog {
	const {environment, send, print} = context;
	const {config, client} = round;

	function leaveRound(type: 'quit' | 'openDashboard'): void {
		if (round.isSaved() && environment.lineMode !== 'pipe') print('The round is saved.');
		send({type});
	}

	const commands = {
		giveup: {help: 'ends the round', run: () => send({type: 'giveUp'})},
		menu: {help: 'leaves the round for the main menu', run: () => leaveRound('openDashboard')},
		quit: {help: 'leaves the round and ends the program', run: () => leaveRound('quit')},
	};
	if (isPaused) {
		const lines = [`${config.game.title} is paused. Press Enter to go on.`];
		return {...createTextDialog(lines, () => send({type: 'goBack'})), commands};
	}

	const choicesText = config.dailyDate
		? `daily puzzle for ${config.dailyDate}${formatLanguageSuffix(config.options)}`
		: formatChoices(config);
	const heading = `${config.game.title}, ${choicesText}${round.isResumed ? ', continued' : ''}`;
	const pause = {help: 'stops the clock', run: () => send({type: 'pause'})};
	return createMatchDialog(
		{config, client, heading, commands: {...commands, pause}, isComputerMoving: round.match.isWaitingForBot},
		context,
	);
}

export function createRoundReview({round, result}: Extract<Screen, {type: 'review'}>, context: DialogContext): Dialog {
	const {environment, send, print} = context;
	const {config, client} = round;
	const roundResult = round.getRoundResult();
	const nextButton = config.dailyDate && createNextControls({environment, send, isInputCooldown: false}, config).button;
	const recordText = getRecordMessage(round, environment.profile.results)?.text;

	function createMenuDialog(detailItems: MenuItem[]): Dialog {
		const items: MenuItem[] = [
			{label: 'Play again', select: () => send({type: 'playAgain'})},
			{label: 'Change level', select: () => send({type: 'changeDifficulty'})},
			createBackItem(context),
			...detailItems,
			...(nextButton ? [{label: nextButton.label, select: nextButton.onPress}] : []),
			...(roundResult?.share ? [{label: 'Result to share', select: () => print(roundResult.share)}] : []),
		];
		// An unchanged record is read once, but each round that did not count says so.
		const heading = [
			recordText && (!roundResult || context.isFirstTime(`${config.game.id} ${recordText}`)) && recordText,
		];
		const isNewMenu = context.isFirstTime(items.map(({label}) => label).join());
		return createMenu(context, {
			getHeading: () => heading,
			getItems: () => items,
			introduction: isNewMenu ? undefined : [...heading, 'Type 1 to play again, or /board for the list.'],
		});
	}

	if (result.cause === 'timeout') print('Time is up.');
	return createReviewDialog({config, client, outcomes: roundResult && result.outcomes, createMenuDialog}, context);
}
