import {languages} from '../../../dictionary/languages.ts';
import {getLanguage} from '../../../engine/language-option.ts';
import type {Settings as StoredSettings} from '../../../storage/profile.ts';
import {type ChoiceSelector, createChoiceSelector} from '../../../ui/option-selector.ts';
import {themes} from '../../../ui/palettes.ts';
import {capitalize} from '../../../utils/format.ts';
import type {AppEnvironment} from '../../environment.ts';

const booleanSettings = [
	{name: 'ascii', label: 'ASCII only', hint: 'Plain characters, if lines and marks look broken in your font.'},
	{name: 'reducedMotion', label: 'Reduced motion', hint: 'When this is on, nothing flashes or slides.'},
	{name: 'mouse', label: 'Mouse', hint: 'Click and scroll. Turn it off to select text with the mouse.'},
	{name: 'plain', label: 'Line mode', hint: 'From the next start, play in lines of text. --no-plain overrides it.'},
] as const;

const serverSettings = [
	{
		name: 'hideName',
		label: 'Hide my name',
		hint: 'From who is online or in the arena. Rooms, standings and leaderboards show it.',
	},
] as const;

export function createSettingsSelectors(
	{profile, presence}: AppEnvironment,
	applyChanges: (changes: Partial<StoredSettings>) => void,
): ChoiceSelector[] {
	const settings = profile.getSettings();
	const themeChoices = Object.keys(themes).map(theme => ({
		label: capitalize(theme),
		isSelected: theme === settings.theme,
		select: () => applyChanges({theme}),
	}));
	const switchSelectors = [...booleanSettings, ...(presence ? serverSettings : [])].map(({name, label, hint}) => {
		const choices = [false, true].map(isOn => ({
			label: isOn ? 'On' : 'Off',
			isSelected: isOn === Boolean(settings[name]),
			select: () => applyChanges({[name]: isOn}),
		}));
		return createChoiceSelector(label, choices, hint);
	});
	const languageChoices = Object.values(languages).map(language => ({
		label: language.name,
		isSelected: language === getLanguage({language: settings.language}),
		select: () => applyChanges({language: language.code}),
	}));
	return [
		createChoiceSelector('Theme', themeChoices, 'The colours. Colour-blind does without red and green.'),
		...switchSelectors,
		createChoiceSelector(
			'Language',
			languageChoices,
			'The default for the words of games, daily puzzles and commands.',
		),
	];
}
