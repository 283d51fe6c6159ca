import type {StatusMessage} from '../../ui/components/message.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {formatCount, formatDuration, formatList} from '../../utils/format.ts';
import {createVerdict} from '../shared/verdict.ts';
import {gradeKey} from './cipher.ts';
import type {Answer} from './puzzle.ts';
import type {View} from './rules.ts';
import {getLetterFrequencies} from './text.ts';

const formatUpperCaseItems = (items: string[]): string[] => items.map(item => item.toUpperCase());

/** The most relevant feedback on `key`. A clash of `selectedLetter` takes priority. */
export function getProgressMessage(
	{key, clashes, canFinish, mistakeCount, unknownWords}: View,
	selectedLetter: string,
): StatusMessage {
	const clash = clashes.includes(selectedLetter) ? selectedLetter : clashes[0];
	if (clash) {
		const clashingLetters = formatUpperCaseItems(clashes.filter(letter => key[letter] === key[clash]));
		return {
			text: `Clash: ${key[clash]?.toUpperCase()} is used for ${formatList(clashingLetters, 'and')}.`,
			tone: 'bad',
		};
	}
	if (unknownWords.length > 0) {
		return {
			text: `${canFinish ? 'Enter finishes. ' : ''}Not in the dictionary: ${formatUpperCaseItems(unknownWords).join(', ')}`,
			tone: 'close',
		};
	}
	if (canFinish) return {text: 'Every letter is filled, and the words look right. Enter finishes.', tone: 'good'};
	if (mistakeCount)
		return {
			text: `Every letter is filled, but ${formatCount(mistakeCount, 'is', 'are')} not right yet.`,
			tone: 'close',
		};
	return {text: 'Type a letter to fill all its places. Space goes to the next blank.', tone: 'muted'};
}

const maxMistakesShown = 3;

export function formatResult(props: ReviewScreenProps<View>, formatTime = formatDuration): string {
	const {cipher, key, givenLetters, hints, reveal} = props.view;
	if (!reveal?.answer) return reveal?.isSolved ? 'Finished. Your reading:' : 'Left unfinished.';
	const {correctCount, letterCount} = gradeKey(cipher, key, reveal.answer.solution, givenLetters);
	return createVerdict(props, {
		winDetail: ` in ${formatTime(props.elapsedSeconds)}, with ${hints.used > 0 ? formatCount(hints.used, 'hint') : 'no hints'}`,
		lossDetail: `, with ${correctCount} of ${formatCount(letterCount, 'letter')} right`,
	}).text;
}

/** Lists the most frequent wrong letters, or else compares the letter counts with English. */
export function formatFeedback({cipher, key}: View, {solution}: Answer): string {
	const letters = getLetterFrequencies(cipher).map(({letter, count}) => ({
		count,
		expected: solution[letter]?.toUpperCase(),
		guessed: key[letter]?.toUpperCase(),
	}));
	const mistakes = letters
		.filter(({guessed, expected}) => guessed && guessed !== expected)
		.map(({guessed, expected}) => `${guessed} for ${expected}`);
	if (mistakes.length > 0) return `Mistakes: you had ${formatList(mistakes.slice(0, maxMistakesShown), 'and')}.`;
	const frequent = letters.slice(0, 4).map(({expected, count}) => `${expected} (${count})`);
	return `Most frequent here: ${frequent.join(', ')}. In English: E, T, A, O.`;
}
