import {joinSentences} from '../../games/shared/speech.ts';
import type {Settings} from '../../storage/settings.ts';
import {getSpans} from '../../ui/line.ts';
import {createDailyRoute, getDailyPuzzles, joinShareTexts} from '../daily.ts';
import {type AppEnvironment, getToday, type LinePage, type Page} from '../environment.ts';
import {togetherPage} from '../routing/pages.ts';
import {parseDailyDate} from '../routing/routes.ts';
import {continuePage} from '../routing/saved-round-pages.ts';
import {listUnfinishedRounds} from '../saved-rounds.ts';
import {formatDailyOutcome, formatStreak} from '../screens/game-text.ts';
import {hostingSteps} from '../screens/room/messages.ts';
import {createSettingsSelectors} from '../screens/settings/selectors.ts';
import {createStatisticsReport} from '../screens/statistics/report.ts';
import {
	createBackItem,
	createBusyDialog,
	createMenu,
	createSelectorItem,
	createTextDialog,
	type Dialog,
	type DialogContext,
} from './dialog.ts';
import {createTogetherMenu} from './rooms.ts';
import {describeStatistics} from './statistics.ts';

/** What to use instead of a page that has no line form, by its id. The default is the full screen. */
const alternatives: Record<string, string> = {
	lists: 'The commands wordcade lists and wordcade check import, export and read lists, and --words plays one.',
	buggles: 'wordcade buggles --json runs a program without a screen, and wordcade buggles --no-plain shows it.',
	circle: 'wordcade circle --no-plain shows it.',
	reports: 'Connect with the command reports to get them as CSV.',
};

function createLinePageDialog({lines, items, submitLine}: LinePage, context: DialogContext): Dialog {
	const {send, print} = context;
	if (items) {
		const menuItems = items.map(({label, open}) => ({label, select: () => print(...open())}));
		return createMenu(context, {getHeading: () => lines, getItems: () => [...menuItems, createBackItem(context)]});
	}

	if (!submitLine) {
		print(...lines);
		send({type: 'goBack'});
		return createBusyDialog();
	}

	return createTextDialog(lines, line => {
		const result = submitLine(line);
		print(result.ok ? result.value : result.error.message);
		if (result.ok) send({type: 'goBack'});
	});
}

function createSettingsMenu(context: DialogContext): Dialog {
	const {profile} = context.environment;
	function applyChanges(changes: Partial<Settings>): void {
		profile.updateSettings(changes);
		context.send({type: 'settingsChanged'});
	}

	return createMenu(context, {
		getHeading: () => ['Settings. Choose one to change it.'],
		getItems: () => [
			...createSettingsSelectors(context.environment, applyChanges).map(createSelectorItem),
			createBackItem(context),
		],
	});
}

function createDailyMenu(date: string, context: DialogContext): Dialog {
	const {environment, send, print} = context;
	const today = getToday(environment);
	const puzzles = getDailyPuzzles(environment, date);
	const savedConfigs = listUnfinishedRounds(environment).map(({config}) => config);
	const streak = environment.profile.results.getDailyStreak(today);
	const items = puzzles.map(({game, result}) => {
		const isStarted = savedConfigs.some(config => config.game === game && config.dailyDate === date);
		const outcome = getSpans(formatDailyOutcome(game, result, isStarted))
			.map(({text}) => text)
			.join('');
		return {label: `${game.title}: ${outcome}`, select: () => send(createDailyRoute(game, date, environment))};
	});
	const shareItem = {
		label: 'Results to share',
		select: () => print(joinShareTexts(puzzles) || 'No puzzle is finished yet.'),
	};
	return createMenu(context, {
		getHeading: () => [
			joinSentences(
				`Daily puzzles for ${date}.`,
				streak > 0 && `${formatStreak(streak)}.`,
				'Type a date for another day.',
			),
		],
		getItems: () => [...items, shareItem, createBackItem(context)],
		handleOtherLine(line) {
			if (!/^\d+-/.test(line)) return false;
			const parsed = parseDailyDate(line, today, 'The date');
			if (parsed.ok) context.openDialog(() => createDailyMenu(parsed.value, context));
			else print(parsed.error.message);
			return true;
		},
	});
}

function createContinueMenu(context: DialogContext): Dialog {
	const items = listUnfinishedRounds(context.environment).map(({description, route}) => ({
		label: description,
		select: () => context.send(route),
	}));
	return createMenu(context, {
		getHeading: () => ['Saved rounds.'],
		getItems: () => [...items, createBackItem(context)],
	});
}

function createTextPage({id, title}: Page, environment: AppEnvironment): LinePage {
	if (id === 'statistics')
		return {lines: describeStatistics(createStatisticsReport(environment.profile.results, getToday(environment)))};
	if (id === togetherPage.id) return {lines: ['Rooms live on a server.', ...hostingSteps.map(step => step.join(' '))]};
	return {lines: [`${title} has no line mode. ${alternatives[id] ?? 'Start with --no-plain to open it.'}`]};
}

export function createPageDialog(page: Page, context: DialogContext): Dialog {
	const {environment} = context;
	const {roomService} = environment;
	if (page.id === 'settings') return createSettingsMenu(context);
	if (page.id === 'daily') return createDailyMenu(page.date ?? getToday(environment), context);
	if (page.id === continuePage.id) return createContinueMenu(context);
	if (page.id === togetherPage.id && roomService) return createTogetherMenu(roomService, context);
	return createLinePageDialog(page.createLinePage?.(environment) ?? createTextPage(page, environment), context);
}
