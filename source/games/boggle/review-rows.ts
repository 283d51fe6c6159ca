import type {Dictionary} from '../../dictionary/dictionary.ts';
import {getPlayerName, type Player} from '../../engine/rules.ts';
import {compareBestFirst} from '../../storage/result-record.ts';
import {rankScores} from '../shared/ranking.ts';
import type {BoardWord, ScoredWord} from './solver.ts';
import type {Review, View} from './view.ts';

type WordMark = 'found' | 'struck' | undefined;

export type ReviewRow =
	| {type: 'heading'; text: string}
	/** `word` is the seat's best, in an arena. */
	| {type: 'rank'; text: string; points: number; seat: number; word?: string}
	| {type: 'word'; word: string; text: string; points: number; mark: WordMark};

const compareLongestFirst = (a: ScoredWord, b: ScoredWord): number => b.word.length - a.word.length;

/**
 * Solo: every word, the list's and the common ones first. In a room: the ranking, each player's words, and the
 * remaining words. An arena has too many players for that, so it lists each word once, under its only finder if any.
 */
function createReviewRows(
	review: Review,
	players: readonly Player[],
	dictionary: Dictionary,
	inArena: boolean,
): ReviewRow[] {
	const {words, listWords, foundBySeat, struckWords, scores} = review;
	const findsByWord = Map.groupBy(foundBySeat.flat(), ({word}) => word);
	const countFinders = ({word}: ScoredWord): number => findsByWord.get(word)?.length ?? 0;
	const getMark = (word: string): WordMark =>
		struckWords.includes(word) ? 'struck' : findsByWord.has(word) ? 'found' : undefined;

	const listTexts = new Map(listWords.map(({word, text}) => [word, text]));

	function createSection(heading: string, sectionWords: ScoredWord[] = []): ReviewRow[] {
		const {defined = [], notDefined = []} = Object.groupBy(sectionWords.toSorted(compareLongestFirst), ({word}) =>
			dictionary.hasDefinition(word) ? 'defined' : 'notDefined',
		);
		const rows = [...defined, ...notDefined].map(
			({word, points}): ReviewRow => ({
				type: 'word',
				word,
				// A getter, because each spelling decompresses a block, and few rows are visible.
				get text() {
					return listTexts.get(word) ?? dictionary.getSpelling(word);
				},
				points,
				mark: getMark(word),
			}),
		);
		return rows.length > 0 ? [{type: 'heading', text: `${heading} (${rows.length})`}, ...rows] : [];
	}

	function createFamiliaritySections(commonHeading: string, sectionWords: BoardWord[]): ReviewRow[] {
		const groups = Object.groupBy(sectionWords, ({word, common}) =>
			listTexts.has(word) ? 'list' : common ? 'common' : 'rare',
		);
		const listGroups = Object.groupBy(groups.list ?? [], entry => (countFinders(entry) > 0 ? 'found' : 'missed'));
		return [
			...createSection('List: missed', listGroups.missed),
			...createSection('List: found', listGroups.found),
			...createSection(commonHeading, groups.common),
			...createSection('Rarer words', groups.rare),
		];
	}

	if (players.length === 1) return createFamiliaritySections('Common words', words);
	const ranking = rankScores(scores).map(entry => ({...entry, name: getPlayerName(players, entry.seat)}));
	const missedWords = words.filter(({word}) => !findsByWord.has(word));
	return [
		{type: 'heading', text: 'Ranking'},
		...ranking.map(({seat, rank, name, score}): ReviewRow => {
			const word = inArena ? foundBySeat[seat]?.toSorted(compareBestFirst)[0]?.word : undefined;
			return {type: 'rank', text: `${rank}. ${name}`, points: score, seat, word};
		}),
		...ranking.flatMap(({seat, name}) =>
			inArena
				? createSection(
						`Only ${name}`,
						foundBySeat[seat]?.filter(entry => countFinders(entry) === 1),
					)
				: createSection(name, foundBySeat[seat]),
		),
		...createSection('Several found', inArena ? words.filter(entry => countFinders(entry) > 1) : []),
		...createFamiliaritySections('Nobody found', missedWords),
	];
}

/** All seats share one `Review`, so its rows are created once. */
const rowCache = new WeakMap<Review, ReviewRow[]>();

export function getReviewRows(
	{review, inArena}: View,
	players: readonly Player[],
	dictionary: Dictionary,
): ReviewRow[] {
	return review
		? rowCache.getOrInsertComputed(review, () => createReviewRows(review, players, dictionary, inArena))
		: [];
}
