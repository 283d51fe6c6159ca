import type {GameDefinition} from '../../../engine/game-definition.ts';
import {languageOption} from '../../../engine/language-option.ts';
import type {ChoiceOption} from '../../../engine/options.ts';
import {type Alphabet, defaultAlphabet} from '../alphabets/alphabet.ts';
import {describeScriptProblem} from '../alphabets/create-alphabet.ts';
import {getMainScript} from '../alphabets/scripts.ts';
import {redactClue} from '../redact-clue.ts';
import {expandLetters} from './masking.ts';

/** A word or a phrase to guess, in its stored format. `lateClue` is shown only when few lives remain. */
export type Secret = {text: string; alphabet?: Alphabet; category?: string; clue?: string; lateClue?: string};

export const getAlphabet = ({alphabet = defaultAlphabet}: Secret): Alphabet => alphabet;

/** The text with one character per tile. A log whose secret has no `alphabet` was played with ß and œ exposed. */
export const getBoardText = ({text, alphabet}: Secret): string => (alphabet ? expandLetters(text, alphabet) : text);

/** For a game whose own secrets are English sayings. The default language in Settings does not apply to it. */
export const listLanguageOption: ChoiceOption = {
	...languageOption,
	help: 'The language of a list or a typed phrase',
	choices: languageOption.choices.map(choice => ({
		...choice,
		hint: `Your own phrases are in ${choice.label}. The built-in sayings are English.`,
	})) as ChoiceOption['choices'],
};

export function createListRequirement(maxLength: number): NonNullable<GameDefinition['lists']> {
	return {
		describeRequirement: () => `a letter of an alphabet, and at most ${maxLength} characters`,
		acceptsEntry: text => text.length <= maxLength && getMainScript(text) !== undefined,
		describeProblem: describeScriptProblem,
	};
}

export function redactHints({category, clue, lateClue, ...secret}: Secret): Secret {
	return {
		...secret,
		category: redactClue(category, secret.text),
		clue: redactClue(clue, secret.text),
		lateClue: redactClue(lateClue, secret.text),
	};
}
