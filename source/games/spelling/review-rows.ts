import type {MatchSnapshot} from '../../engine/match-client.ts';
import {getPlayerName} from '../../engine/rules.ts';
import type {TileSpec} from '../../ui/components/tile-grid.tsx';
import type {Line} from '../../ui/line.ts';
import {formatCount} from '../../utils/format.ts';
import {createVerdict} from '../shared/verdict.ts';
import {normalizeSpelling} from './compare.ts';
import {createSpellingTiles, formatMistake} from './display.ts';
import type {ReviewWord, View} from './view.ts';

/** A row with no `details` is a heading. `details` are paragraphs. `isOwn` marks the viewer's row of the ranking. */
export type ReviewRow = {label: Line; value?: Line; tiles?: TileSpec[]; details?: string[]; isOwn?: boolean};

const formatCounts = (correct: number | string, missed: number | string): string =>
	correct + String(missed).padStart(8);

function createWordRow(word: ReviewWord, {view, seat, players}: MatchSnapshot<View>): ReviewRow {
	const {text, clue, misses, correctCount, missedCount} = word;
	const spelling = normalizeSpelling(text);
	const ownText = misses.find(miss => miss.seat === seat)?.text;
	const otherMisses = misses
		.filter(miss => miss.seat !== seat)
		.map(miss => getPlayerName(players, miss.seat) + (miss.text && ` (${miss.text})`));
	const ownMistake: Line = ownText
		? formatMistake(ownText, spelling)
		: ownText === '' && {text: 'shown', tone: 'muted'};
	return {
		label: {text, tone: ownText === undefined ? undefined : 'close'},
		value: view.inRoom ? formatCounts(correctCount, missedCount) : ownMistake,
		tiles: createSpellingTiles(spelling, ownText),
		details: [
			otherMisses.length > 0 ? `Missed by ${otherMisses.join(', ')}.` : '',
			ownText ? `You typed ${ownText}.` : '',
			clue ?? '',
		].filter(Boolean),
	};
}

function createRankingRows({
	view: {standings, words = []},
	players,
	seat: viewerSeat,
}: MatchSnapshot<View>): ReviewRow[] {
	return standings.map(({seat, rank, score, answeredCount}) => {
		const name = getPlayerName(players, seat);
		const missedTexts = words.filter(({misses}) => misses.some(miss => miss.seat === seat)).map(({text}) => text);
		const unansweredText = answeredCount < words.length ? `, and did not reach ${words.length - answeredCount}` : '';
		return {
			label: `${rank}. ${name}`,
			value: String(score),
			isOwn: seat === viewerSeat,
			details: [
				`${name} spelt ${score} of ${words.length}${unansweredText}.`,
				...(missedTexts.length > 0 ? [`Missed: ${missedTexts.join(', ')}.`] : []),
			],
		};
	});
}

/** The missed words come first: in a room, those that the most players missed. */
export function createReviewRows(snapshot: MatchSnapshot<View>): ReviewRow[] {
	const {words = [], inRoom} = snapshot.view;
	const createSection = (heading: ReviewRow, sectionWords: ReviewWord[]): ReviewRow[] =>
		sectionWords.length > 0 ? [heading, ...sectionWords.map(word => createWordRow(word, snapshot))] : [];
	if (inRoom) {
		const sortedWords = words.toSorted((a, b) => b.missedCount - a.missedCount);
		return [
			{label: 'Ranking', value: 'Right'},
			...createRankingRows(snapshot),
			...createSection({label: 'Words', value: formatCounts('Right', 'Missed')}, sortedWords),
		];
	}
	return [
		...createSection(
			{label: 'To practise', value: 'You typed'},
			words.filter(({missedCount}) => missedCount > 0),
		),
		...createSection(
			{label: 'Right first time'},
			words.filter(({correctCount}) => correctCount > 0),
		),
		...createSection(
			{label: 'Not reached'},
			words.filter(({correctCount, missedCount}) => correctCount + missedCount === 0),
		),
	];
}

export function summarizeRound(snapshot: MatchSnapshot<View>): {headline: string; detail: string; isPerfect: boolean} {
	const {standings, wordCount, inRoom} = snapshot.view;
	const standing = standings.find(({seat}) => seat === snapshot.seat);
	if (!standing) return {headline: 'Results', detail: createVerdict(snapshot).text, isPerfect: false};
	const isPerfect = standing.score === wordCount;
	const missedCount = standing.answeredCount - standing.score;
	const practiceText = missedCount > 0 && !inRoom ? `, ${missedCount} to practise` : '';
	const summary = `${standing.score} of ${formatCount(wordCount, 'word')} right${practiceText}.`;
	return {
		headline: isPerfect
			? 'Perfect'
			: standing.score * 2 < wordCount
				? 'Keep going'
				: `${standing.score} of ${wordCount}`,
		detail: createVerdict(snapshot, {summary}).text,
		isPerfect,
	};
}
