import {filterList} from '../../engine/list-filter.ts';
import {validateOptions} from '../../engine/options.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {type Level, levels} from '../../engine/rules.ts';
import {capitalize, formatCount} from '../../utils/format.ts';
import {getErrorMessage} from '../../utils/result.ts';
import {continuePage} from '../routing/saved-round-pages.ts';
import {createReloadedRoute} from '../saved-rounds.ts';
import {createMenuGroups} from '../screens/dashboard/menu.ts';
import {createPresenceSections, joinItems} from '../screens/dashboard/presence.ts';
import {createConfigSelectors, getListChoices} from '../screens/round/config-selectors.ts';
import {
	createBackItem,
	createMenu,
	createSelectorItem,
	type Dialog,
	type DialogContext,
	type MenuItem,
} from './dialog.ts';
import {createRulesCommand} from './match.ts';

/** The games come first and Continue last, so that a game keeps its number. */
export function createMainMenu(context: DialogContext): Dialog {
	const entries = createMenuGroups(context.environment).flatMap(group => group.entries);
	const continueEntry = entries.find(({id}) => id === continuePage.id);
	const items = [...entries.filter(entry => entry !== continueEntry), ...(continueEntry ? [continueEntry] : [])].map(
		(entry): MenuItem => {
			const {title, summary, config, dueCounts} = entry;
			const detail =
				entry === continueEntry ? summary : dueCounts?.total && `${formatCount(dueCounts.total, 'word')} due`;
			return {
				label: detail ? `${title}: ${detail}` : title,
				select: () =>
					context.send(config ? createReloadedRoute(context.environment, 'openDifficulty', config) : entry.route),
			};
		},
	);
	const menu = createMenu(context, {
		getHeading: () => ['Wordcade. Type a number or a name. /help lists the commands, and /quit ends.'],
		getItems: () => items,
		introduction: context.isFirstTime('main menu')
			? undefined
			: ['Main menu. Type a number or a name, or /board for the list.'],
	});
	const {presence, profile} = context.environment;
	if (!presence) return menu;
	const describePresence = (): string[] =>
		createPresenceSections(presence.getSnapshot(), profile.getSettings().language).map(
			section => `${section.label}, ${joinItems(section)}.`,
		);
	return {...menu, commands: {who: {help: 'says who is online', run: () => context.print(...describePresence())}}};
}

export function createLevelMenu(initialConfig: RoundConfig, context: DialogContext): Dialog {
	const {environment, send, print} = context;
	const {game} = initialConfig;
	const listChoices = getListChoices(initialConfig, environment);
	let config = initialConfig;

	function setConfig(newConfig: RoundConfig): void {
		config = newConfig;
	}

	function startRound(level: Level): void {
		const message =
			getErrorMessage(validateOptions(game.options, config.options)) ?? getErrorMessage(filterList({...config, level}));
		if (message) print(message);
		else send({type: 'startRound', config: {...config, level}});
	}

	const menu = createMenu(context, {
		getHeading: () => [`${game.title}. ${game.summary} Choose a level to start.`],
		getItems: () => [
			...levels.map(level => ({
				label: `${capitalize(level)}: ${game.describeLevels(config.options, config.list !== undefined)[level]}`,
				select: () => startRound(level),
			})),
			...createConfigSelectors(config, environment, listChoices, setConfig).map(createSelectorItem),
			createBackItem(context),
		],
	});
	return {...menu, commands: {rules: createRulesCommand(() => config, context)}};
}
