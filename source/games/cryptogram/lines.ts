import type {MatchSnapshot} from '../../engine/match-client.ts';
import {capitalize, formatCount} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {defineLineGame, type TextLines} from '../shared/line-game.ts';
import {
	describeClue,
	describeCredit,
	describeDuration,
	describeWord,
	joinSentences,
	spellLetters,
} from '../shared/speech.ts';
import {applyKey} from './cipher.ts';
import {formatFeedback, formatResult, getProgressMessage} from './messages.ts';
import {type Move, rules, type View} from './rules.ts';
import {getLetterFrequencies, getLetters, normalizeText, splitWords} from './text.ts';

type Snapshot = MatchSnapshot<View>;

const usage = 'Type X=E to fill a letter, XQZ=THE or 3=THE to fill a word, or X= to erase.';
const hasGuesses = ({key}: View): boolean => Object.values(key).some(Boolean);
const readWord = (word: string, {key}: View): string => describeWord(applyKey(word, key), '_');

function describeWords(view: View): string[] {
	return splitWords(view.cipher).map((word, index) => {
		const hasFilledLetter = getLetters(word).some(letter => view.key[letter]);
		return `Word ${index + 1}: ${spellLetters(word)}${hasFilledLetter ? `. Reads ${readWord(word, view)}` : ''}.`;
	});
}

function parseLine(line: string, {view}: Snapshot): Result<Move> {
	const [, source, plainText] = /^([a-z']+|\d+) ?= ?([a-z']*)$/.exec(normalizeText(line)) ?? [];
	if (source === undefined || plainText === undefined) {
		// A pasted cryptogram can have several lines.
		if (!view.isOwn || hasGuesses(view)) return err('invalid-input', usage);
		return ok({type: 'text', text: `${view.cipher} ${line}`});
	}

	const cipherLetters = getLetters(splitWords(view.cipher)[Number(source) - 1] ?? source);
	const plainLetters = getLetters(plainText);
	if (cipherLetters.length === 0) return err('invalid-input', `There is no word ${source}.`);
	if (plainLetters.length > 0 && plainLetters.length !== cipherLetters.length)
		return err('invalid-length', `That needs ${formatCount(cipherLetters.length, 'letter')}.`);
	const fills = cipherLetters.map((cipherLetter, index) => ({cipherLetter, plainLetter: plainLetters[index]}));
	return ok({type: 'fills', fills});
}

function describeProgress(view: View): string | false {
	if (view.canFinish)
		return joinSentences(describeUnknownWords(view), 'Every letter is filled. Type /finish to finish.');
	return (view.clashes.length > 0 || Boolean(view.mistakeCount)) && getProgressMessage(view, '').text;
}

function describeUnknownWords({unknownWords}: View): string | false {
	return unknownWords.length > 0 && `Not in the dictionary: ${unknownWords.join(', ')}.`;
}

function describeChange({view, outcomes}: Snapshot, {view: previous}: Snapshot): TextLines {
	const words = splitWords(view.cipher);
	if (view.cipher !== previous.cipher) return [`${formatCount(words.length, 'word')} so far.`];
	if (outcomes) return [];
	const isChanged = (letter: string): boolean =>
		view.key[letter] !== previous.key[letter] ||
		view.givenLetters.includes(letter) !== previous.givenLetters.includes(letter);
	const letters = [...new Set(getLetters(view.cipher))].filter(isChanged);
	// A blank line in a pasted cryptogram needs no reply.
	if (letters.length === 0) return [(!view.isOwn || hasGuesses(view)) && 'Nothing changed.'];
	return [
		joinSentences(
			...letters.map(letter => `${letter.toUpperCase()} is ${view.key[letter]?.toUpperCase() ?? 'erased'}.`),
			describeProgress(view),
		),
		joinSentences(
			...words.map((word, index) => getLetters(word).some(isChanged) && `Word ${index + 1}: ${readWord(word, view)}.`),
		),
	];
}

/** The default is the most frequent letter that is not given. */
function getHintLetter(text: string, {cipher, givenLetters}: View): string {
	return (
		text.toLowerCase() ||
		(getLetterFrequencies(cipher).find(({letter}) => !givenLetters.includes(letter))?.letter ?? '')
	);
}

export const lineGame = defineLineGame(rules, {
	usage,
	parseLine,
	commands: {
		hint: {
			help: 'LETTER gives what it stands for',
			getMove: (text, {view}): Move => ({type: 'hint', cipherLetter: getHintLetter(text, view)}),
		},
		word: {
			help: 'NUMBER reads one word',
			describe: (text, {view}) => [
				describeWords(view)[Number(text) - 1] ?? 'Give the number of a word, as in /word 1.',
			],
		},
		counts: {
			help: 'says how often each letter comes',
			describe: (_, {view}) => [
				`${getLetterFrequencies(view.cipher)
					.map(({letter, count}) => `${letter.toUpperCase()} ${count}`)
					.join(', ')}.`,
			],
		},
		undo: {help: 'takes back your last change', move: {type: 'undo'}},
		clear: {help: 'erases every letter', move: {type: 'clear'}},
		text: {help: 'TEXT replaces your own cryptogram', getMove: (text): Move => ({type: 'text', text})},
		finish: {help: 'ends your own cryptogram', move: {type: 'finish'}},
	},
	describeBoard: ({view}) => [describeClue(view.credit), ...describeWords(view)],
	describeChange,
	getPrompt({view}) {
		if (view.cipher === '') return 'Paste or type the cryptogram, on as many lines as you like.';
		return view.isOwn ? `/board reads it. ${usage}` : usage;
	},
	describeReview(props) {
		const {view} = props;
		const answer = view.reveal?.answer;
		const resultText = formatResult(props, describeDuration);
		if (!answer) return [resultText, applyKey(view.cipher, view.key)];
		return [resultText, capitalize(answer.text), describeCredit(answer.credit), formatFeedback(view, answer)];
	},
});
