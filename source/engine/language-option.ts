import type {Language, LanguageCode} from '../dictionary/language.ts';
import {languages} from '../dictionary/languages.ts';
import type {ChoiceOption, OptionValues} from './options.ts';

/** English if `language` is absent, as in a game without `languageOption`, or unknown. */
export function getLanguage({language = ''}: OptionValues): Language {
	return Object.hasOwn(languages, language) ? languages[language as LanguageCode] : languages.en;
}

/** The language in stored keys. It is undefined for English, whose keys have no language. */
export function getLanguageKey(options: OptionValues): LanguageCode | undefined {
	const {code} = getLanguage(options);
	return code === 'en' ? undefined : code;
}

/** Empty for English. */
export const formatLanguageSuffix = (options: OptionValues): string =>
	getLanguageKey(options) ? ` · ${getLanguage(options).name}` : '';

/** A game that lists this option gets the dictionary of the chosen language as `GameContext.dictionary`. */
export const languageOption: ChoiceOption = {
	kind: 'choice',
	name: 'language',
	label: 'Language',
	help: 'The language of the words; Settings has the default',
	choices: Object.values(languages).map(({code, name}) => ({
		value: code,
		label: name,
		hint: `${name} words. Each language has its own records.`,
	})) as ChoiceOption['choices'],
	hasOwnRecords: true,
	formatVariant: language => getLanguage({language}).name,
};
