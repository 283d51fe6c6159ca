import type {MatchSnapshot} from '../../engine/match-client.ts';
import {ok} from '../../utils/result.ts';
import {defineLineGame, type TextLines} from '../shared/line-game.ts';
import {describeClue, describeRanking, joinSentences, spellLetters} from '../shared/speech.ts';
import {compareSpellings} from './compare.ts';
import {describeFeedback, describeLength} from './display.ts';
import {summarizeRound} from './review-rows.ts';
import {rules} from './rules.ts';
import type {View} from './view.ts';

type Snapshot = MatchSnapshot<View>;

/** A longer list of wrong letters is of no help by ear. */
const maxNamedLetterCount = 4;

const readSpelling = (spelling: string): string => `${spelling}: ${spellLetters(spelling)}.`;

/** A word that the screen shows only for a moment is read once, with no time limit, and `/board` does not repeat it. */
function describeQuestion(view: View, isRepeat: boolean): TextLines {
	const {question, wordCount} = view;
	if (!question) return [];
	const {stage, wordIndex, isRetry, clue, spelling, isTimed} = question;
	if (stage === 'correction') return [`It is ${readSpelling(spelling ?? '')}`];
	const heading = joinSentences(
		isRetry ? 'Once more.' : `Word ${wordIndex + 1} of ${wordCount}.`,
		question.pattern && stage === 'answer' && `${describeLength(question.pattern)}.`,
		describeClue(clue),
	);
	if (spelling === undefined) return [heading];
	return [heading, isTimed && isRepeat ? 'This word is read only once.' : `Remember ${readSpelling(spelling)}`];
}

function describeMistake(typedText: string, spelling: string): string {
	const {typed, expected} = compareSpellings(typedText, spelling);
	const [extra, missing] = [typed, expected].map(letters =>
		spellLetters(letters.flatMap(({text, isDifferent}) => (isDifferent ? text : [])).join('')),
	);
	const differenceCount = [...typed, ...expected].filter(({isDifferent}) => isDifferent).length;
	if (differenceCount > maxNamedLetterCount) return 'No.';
	return joinSentences('Not quite.', missing && `Missing: ${missing}.`, extra && `Extra: ${extra}.`);
}

function describeChange({view, outcomes, isStopped}: Snapshot, {view: previous}: Snapshot): TextLines {
	const {feedback, question} = view;
	const getProgress = ({question, feedback}: View): string => JSON.stringify([question, feedback]);
	if (isStopped || getProgress(view) === getProgress(previous)) return [];
	const nextLines = outcomes ? [] : describeQuestion(view, false);
	if (feedback?.type === 'missed')
		return [feedback.text && describeMistake(feedback.text, question?.spelling ?? ''), ...nextLines];
	if (feedback?.type !== 'correct') return [describeFeedback(view)?.text, ...nextLines];
	return [
		feedback.text === feedback.spelling ? 'Right.' : `Right. With accents: ${spellLetters(feedback.spelling)}.`,
		...nextLines,
	];
}

export const lineGame = defineLineGame(rules, {
	usage: 'Type each word in full.',
	parseLine: text => ok({type: 'answer', text}),
	commands: {show: {help: 'reads the word, which counts as a miss', move: {type: 'reveal'}}},
	describeBoard: ({view, ...viewer}, isRepeat) => [
		...describeQuestion(view, isRepeat),
		isRepeat && view.inRoom && describeRanking(viewer, view.standings),
	],
	describeChange,
	getPrompt({view: {question}}) {
		if (!question) return 'Waiting for the others. /board gives the scores.';
		return question.stage === 'correction' ? 'Type it correctly.' : 'Spell it.';
	},
	describeReview(props) {
		const {words = [], inRoom, standings} = props.view;
		const missedWords = words.filter(({misses}) => misses.length > 0).map(({text}) => text);
		return [
			summarizeRound(props).detail,
			inRoom && describeRanking(props, standings),
			missedWords.length > 0 && `Missed: ${missedWords.join(', ')}.`,
		];
	},
});
