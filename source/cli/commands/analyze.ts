import type {AppEnvironment} from '../../app/environment.ts';
import type {RouteResult} from '../../app/routing/app-command.ts';
import {loadWordsFlag} from '../../app/routing/list-flags.ts';
import type {FlagValues} from '../../arguments/parser.ts';
import type {Dictionary} from '../../dictionary/dictionary.ts';
import {getLanguage} from '../../engine/language-option.ts';
import {filterList} from '../../engine/list-filter.ts';
import {
	foldText,
	formatLetterRange,
	getLanguageAlphabet,
	hasOnlyLetters,
} from '../../games/shared/alphabets/alphabet.ts';
import {describeScriptProblem, foldSingleWord} from '../../games/shared/alphabets/create-alphabet.ts';
import {
	analyzeRound,
	formatBotHeading,
	formatCandidateSummary,
	type RoundAnalysis,
} from '../../games/shared/word-race/coach.ts';
import {createListVocabulary, type Vocabulary, validateWord} from '../../games/shared/word-race/vocabulary.ts';
import {wordle} from '../../games/wordle/index.ts';
import {variant} from '../../games/wordle/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {runTaskSync} from '../../utils/task.ts';
import {formatUpperCase, quoteText} from '../../utils/text.ts';
import {createLocalEnvironment} from '../local-environment.ts';
import {printWarning, reportError} from '../output.ts';

/** The words of Medium, or of the list in `--words`, that have the length of `secretText`. */
function loadVocabulary(
	secretText: string,
	values: FlagValues,
	dictionary: Dictionary,
	environment: AppEnvironment,
): RouteResult<Vocabulary> {
	const rejectSecret = (reason: string): RouteResult<Vocabulary> =>
		err('invalid-argument', `${quoteText(secretText)}: ${reason}`);
	if (foldSingleWord(secretText, dictionary.language) === undefined)
		return rejectSecret(describeScriptProblem(secretText) ?? 'The answer has only letters, of one script');
	const loaded = loadWordsFlag(values, environment);
	if (!loaded.ok) return loaded;
	if (!loaded.value) {
		const alphabet = getLanguageAlphabet(dictionary.language);
		const secret = foldText(secretText, alphabet);
		const answers = variant.getAnswers('medium', dictionary);
		const length = answers[0]?.length;
		if (secret.length !== length) return rejectSecret(`Without --words, the answer has ${length} letters`);
		if (!hasOnlyLetters(secret, alphabet))
			return rejectSecret(`Without --words, the answer has only the letters ${formatLetterRange(alphabet)}`);
		return ok({secret, answers, alphabet, acceptsAnyGuess: false});
	}
	const {list, warnings} = loaded.value;
	const filtered = filterList({game: wordle, level: 'medium', options: {language: dictionary.language.code}, list});
	if (!filtered.ok) return err('unusable-file', filtered.error.message);
	const {listWords, ...vocabulary} = createListVocabulary(secretText, filtered.value.list?.entries ?? [], dictionary);
	if (listWords.length === 0) return rejectSecret(`No playable word of "${list.name}" has this length and script`);
	for (const warning of warnings) printWarning(warning);
	return ok({...vocabulary, secret: foldText(secretText, vocabulary.alphabet), answers: listWords});
}

function analyzeOperands(
	[secretText = '', ...guessTexts]: string[],
	values: FlagValues,
	environment: AppEnvironment,
): RouteResult<RoundAnalysis> {
	const language = values.language ?? environment.profile.getSettings().language;
	const dictionary = environment.getDictionary(getLanguage({language}).code);
	if (guessTexts.length === 0)
		return err('invalid-argument', 'analyze takes the answer, then the guesses: wordcade analyze ANSWER GUESS...');
	const loaded = loadVocabulary(secretText, values, dictionary, environment);
	if (!loaded.ok) return loaded;
	const {secret, answers, alphabet, acceptsAnyGuess} = loaded.value;
	const words = guessTexts.map(text => foldText(text, alphabet));
	for (const [index, word] of words.entries()) {
		const validated = validateWord(loaded.value, word, dictionary);
		if (!validated.ok) return err('invalid-argument', `${quoteText(word)}: ${validated.error.message}`);
		if (words[index - 1] === secret)
			return err('invalid-argument', `${quoteText(word)}: The guess before it was already the answer`);
	}
	const opening = {variant, answers, isStrict: false, dictionary: acceptsAnyGuess ? undefined : dictionary};
	return ok(runTaskSync(analyzeRound(opening, secret, words)));
}

function formatJson({guesses, botGuesses}: RoundAnalysis): string {
	return JSON.stringify({guesses: guesses.map(({comment: _comment, ...rating}) => rating), botGuesses});
}

function formatReport(analysis: RoundAnalysis): string {
	const wordWidth = Math.max('Guess'.length, analysis.botGuesses[0]?.length ?? 0);
	const countWidth = Math.max('Left'.length, String(analysis.answerCount).length);
	const formatRow = (word: string, count: string, best: string, skill: string, luck: string): string =>
		[
			word.padEnd(wordWidth),
			count.padStart(countWidth),
			best.padEnd(wordWidth),
			skill.padStart(5),
			luck.padStart(4),
		].join('  ');
	return [
		formatRow('Guess', 'Left', 'Best', 'Skill', 'Luck'),
		...analysis.guesses.map(
			({word, remaining, best, skill, luck, comment}) =>
				`${formatRow(formatUpperCase(word), `${remaining}`, formatUpperCase(best), `${skill}`, `${luck}`)}  ${comment}`,
		),
		'',
		`${formatBotHeading(analysis)} ${formatUpperCase(analysis.botGuesses.join(' '))}`,
		formatCandidateSummary(analysis),
	].join('\n');
}

export function runAnalyzeCommand(operands: string[], values: FlagValues, wordsDirectory: string): number {
	const result = analyzeOperands(operands, values, createLocalEnvironment(wordsDirectory));
	if (!result.ok) return reportError(result.error);
	process.stdout.write(`${(values.json ? formatJson : formatReport)(result.value)}\n`);
	return 0;
}
