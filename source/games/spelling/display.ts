import {splitGraphemes} from '../../terminal/output/graphemes.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import type {TileSpec} from '../../ui/components/tile-grid.tsx';
import type {Line} from '../../ui/line.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {type ComparedLetter, compareSpellings} from './compare.ts';
import type {WordStatus} from './state.ts';
import type {Question, View} from './view.ts';

const statusMarks: Record<WordStatus, Line> = {
	correct: {text: '●', tone: 'good'},
	missed: {text: '○', tone: 'close'},
	unanswered: {text: '·', tone: 'muted'},
};

/** A space that is the only difference around it would be invisible. Any other stays, so that a phrase can wrap. */
function getVisibleText(letters: ComparedLetter[], index: number): string {
	const {text = '', isDifferent} = letters[index] ?? {};
	const isIsolated = isDifferent && !letters[index - 1]?.isDifferent && !letters[index + 1]?.isDifferent;
	return isIsolated && text === ' ' ? '_' : text;
}

/** One mark per word, with gaps if `width` allows. */
export function formatStatuses(statuses: WordStatus[], width: number): Line {
	return statuses.map((status, index) => [index > 0 && statuses.length * 2 <= width && ' ', statusMarks[status]]);
}

/** `typedText` with the letters that `spelling` lacks underlined. */
export function formatMistake(typedText: string, spelling: string): Line {
	return compareSpellings(typedText, spelling).typed.map((letter, index, letters) =>
		letter.isDifferent ? {text: getVisibleText(letters, index), tone: 'bad', bold: true, underline: true} : letter.text,
	);
}

/** `spelling` with the letters that `wrongText` lacks highlighted. With no `wrongText`, none is. */
export function createSpellingTiles(spelling: string, wrongText = ''): TileSpec[] {
	return compareSpellings(wrongText || spelling, spelling).expected.map((letter, index, letters) => ({
		text: formatUpperCase(getVisibleText(letters, index)),
		state: letter.isDifferent ? 'present' : 'neutral',
	}));
}

/** The tiles for `question` while the prompt holds `typedText`. */
export function createQuestionTiles({spelling, pattern}: Question, {feedback}: View, typedText: string): TileSpec[] {
	const typedLetters = splitGraphemes(typedText.toLowerCase().normalize());
	if (spelling !== undefined) {
		const letters = splitGraphemes(spelling);
		const wrongText = feedback?.type === 'missed' ? feedback.text : '';
		return createSpellingTiles(spelling, wrongText).map((tile, index) =>
			typedLetters[index] === letters[index] ? {...tile, state: 'correct'} : tile,
		);
	}
	// A typed tile keeps the state of a blank one, so that a key changes one cell of it.
	const typedTiles = typedLetters.map((letter): TileSpec => ({text: formatUpperCase(letter), state: 'empty'}));
	// Without a pattern, one blank tile stands for the caret.
	const slots = pattern === undefined ? ['_'] : splitGraphemes(pattern).slice(typedLetters.length);
	return [
		...typedTiles,
		...slots.map((slot): TileSpec => (slot === '_' ? {text: '', state: 'empty'} : {text: slot, state: 'dimmed'})),
	];
}

export function describeFeedback({feedback}: View): StatusMessage | undefined {
	if (feedback?.type === 'corrected')
		return {
			text: feedback.willReturn ? 'That is it. It will come back.' : 'That is it. More another day.',
			tone: 'accent',
		};
	if (feedback?.type === 'missed') return {text: 'Type it correctly, to remember it.', tone: 'close'};
	if (!feedback) return undefined;
	const {text, spelling} = feedback;
	return text === spelling ? {text: spelling, tone: 'good'} : {text: `Right. With accents: ${spelling}`, tone: 'close'};
}

/** "3 + 4 letters". */
export function describeLength(pattern: string): string {
	const lengths = pattern.split(' ').map(word => word.split('_').length - 1);
	return `${lengths.join(' + ')} ${pattern === '_' ? 'letter' : 'letters'}`;
}

/** The line below the tiles. */
export function formatCaption({stage, spelling = '', pattern, isTimed}: Question, {feedback}: View): Line {
	if (feedback?.type === 'missed')
		return feedback.text !== '' && [{text: 'You typed ', tone: 'muted'}, formatMistake(feedback.text, spelling)];
	if (stage === 'preview')
		return {text: isTimed ? 'Look closely: it hides in a moment.' : 'It hides when you start to type.', tone: 'muted'};
	return pattern !== undefined && {text: describeLength(pattern), tone: 'muted'};
}
