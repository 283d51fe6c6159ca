import {getChoiceOptions} from '../../../engine/options.ts';
import type {RoundConfig} from '../../../engine/round-config.ts';
import {type ChoiceSelector, createChoiceSelector} from '../../../ui/option-selector.ts';
import {formatEntryCount} from '../../../utils/format.ts';
import type {WordList} from '../../../word-lists/word-list.ts';
import {type AppEnvironment, getList, getListNames} from '../../environment.ts';

/** A list that came from a file cannot be looked up by name, so `initialList` keeps it while another is selected. */
export type ListChoices = {initialList: WordList | undefined; listNames: string[]};

export function getListChoices({list}: RoundConfig, environment: AppEnvironment): ListChoices {
	return {initialList: list, listNames: getListNames(environment)};
}

/** A selector for each of the game's options, and one for the word list if the game accepts lists. */
export function createConfigSelectors(
	config: RoundConfig,
	environment: AppEnvironment,
	{initialList, listNames}: ListChoices,
	setConfig: (config: RoundConfig) => void,
): ChoiceSelector[] {
	const {game, options, inRoom, list} = config;

	const selectors = getChoiceOptions(game.options, inRoom).map(({name, label, choices}) =>
		createChoiceSelector(
			label,
			choices.map(({value, label, hint}) => ({
				label,
				hint,
				isSelected: value === options[name],
				select: () => setConfig({...config, options: {...options, [name]: value}}),
			})),
		),
	);
	if (!game.lists) return selectors;

	const listChoices = [...new Set(['', initialList?.name ?? '', ...listNames, list?.name ?? ''])].map(name => ({
		label: name || 'Built in',
		isSelected: name === (list?.name ?? ''),
		select() {
			const nextList = name === initialList?.name ? initialList : getList(environment, name);
			setConfig({...config, list: nextList, usedSecrets: []});
		},
	}));
	const hint = list ? `${formatEntryCount(list.entries.length)}.` : "The game's own, or a themed or saved list.";
	return [...selectors, createChoiceSelector('Words', listChoices, hint)];
}
