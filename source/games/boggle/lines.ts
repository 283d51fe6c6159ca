import {foldWord} from '../../dictionary/language.ts';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {capitalize, formatCount} from '../../utils/format.ts';
import {ok} from '../../utils/result.ts';
import {defineLineGame, type TextLines} from '../shared/line-game.ts';
import {rankScores} from '../shared/ranking.ts';
import {
	describeClue,
	describeHint,
	describeRanking,
	endSentence,
	joinSentences,
	spellLetters,
} from '../shared/speech.ts';
import {areNeighbors, type Grid, getBoardSize} from './grid.ts';
import {getReviewRows} from './review-rows.ts';
import {createSummary} from './review-summary.ts';
import {rules} from './rules.ts';
import {getTileText, toTileLetters} from './trace.ts';
import type {View} from './view.ts';

type Snapshot = MatchSnapshot<View>;

const getTileName = (grid: Grid, tile: number): string => capitalize(getTileText(grid, tile));

function describeRows(grid: Grid): string[] {
	const size = getBoardSize(grid.board);
	return Array.from({length: size}, (_, row) => {
		const names = Array.from({length: size}, (_, column) => getTileName(grid, row * size + column));
		return `Row ${row + 1}: ${names.join(', ')}.`;
	});
}

/** `text` is a letter, which selects every tile that has it, or a row and a column. */
function describeNeighbors(text: string, {view: {grid}, language}: Snapshot): string[] {
	const size = getBoardSize(grid.board);
	const allTiles = [...Array(grid.board.length).keys()];
	const getPosition = (tile: number): number[] => [Math.floor(tile / size) + 1, (tile % size) + 1];
	const query = toTileLetters(grid, foldWord(text, language)).replace(/[ ,]/g, '');
	const tiles = allTiles.filter(tile => grid.board[tile] === query || getPosition(tile).join('') === query);
	if (tiles.length === 0) return ['Give a letter that is on the board, or a row and a column, as in /near 2 3.'];
	return tiles.map(tile => {
		const [row, column] = getPosition(tile);
		const names = allTiles.filter(other => areNeighbors(size, tile, other)).map(other => getTileName(grid, other));
		return `${getTileName(grid, tile)} in row ${row}, column ${column} touches ${names.join(', ')}.`;
	});
}

const describeCounter = ({counter}: View): string | undefined => counter && `${counter.value} ${counter.label}.`;

/** The list's words that are still to be found. */
function describeClues({clues}: View): TextLines {
	return clues.map(
		({label, clue, isFound}, index) =>
			!isFound && joinSentences(`List word ${index + 1}:`, label && `${spellLetters(label, '·')}.`, describeClue(clue)),
	);
}

const countMissingListWords = ({clues}: View): number => clues.filter(({isFound}) => !isFound).length;

function describeScore({view, players, seat}: Snapshot): TextLines {
	const {score, rank, foundWords, scores, wordCounts} = view;
	const nextRankText = rank.next && `${rank.next.missingPoints} more for ${rank.next.name}.`;
	return [
		joinSentences(`${formatCount(score, 'point')}: ${rank.name}.`, nextRankText),
		foundWords.length > 0 && `Found: ${foundWords.map(({word}) => word).join(', ')}.`,
		players.length > 1 &&
			describeRanking({players, seat}, rankScores(scores ?? wordCounts), scores ? 'Scores' : 'Words'),
	];
}

function describeChange({view}: Snapshot, {view: previous}: Snapshot): TextLines {
	const news = joinSentences(
		...view.foundWords.slice(previous.foundWords.length).map(({points}) => `Plus ${points}, makes ${view.score}.`),
		view.wrongWords.length > previous.wrongWords.length && 'Not in the dictionary.',
		countMissingListWords(view) < countMissingListWords(previous) &&
			`A list word: ${countMissingListWords(view)} to go.`,
		view.rank.name !== previous.rank.name && `Rank: ${view.rank.name}.`,
		view.hasAllCommonWords && !previous.hasAllCommonWords && 'Every common word found!',
		view.counter?.value !== previous.counter?.value && describeCounter(view),
	);
	return [news, view.hint !== previous.hint && describeHint(view)];
}

/** One line for each heading of the review's list. */
function describeWordLists({view, players, dictionary}: ReviewScreenProps<View>): string[] {
	// With several players, the heading already says who found a word.
	const describeMark = (mark: string | undefined): string | false =>
		mark !== undefined && (mark !== 'found' || players.length === 1) && `(${mark})`;
	const sections: {heading: string; items: string[]}[] = [];
	for (const row of getReviewRows(view, players, dictionary)) {
		if (row.type === 'heading') sections.push({heading: row.text, items: []});
		else sections.at(-1)?.items.push(joinSentences(row.text, row.type === 'word' && describeMark(row.mark)));
	}

	return sections.map(({heading, items}) => `${heading}: ${items.join(', ')}.`);
}

export const lineGame = defineLineGame(rules, {
	usage: 'Type one word a line. Its letters must touch, and use no tile twice.',
	parseLine: word => ok({type: 'word', word}),
	commands: {
		hint: {help: 'gives the start of a word, on Easy or untimed', move: {type: 'hint'}},
		near: {help: 'LETTER, or ROW COLUMN, says the neighbours of a tile', describe: describeNeighbors},
		score: {help: 'says your points and words', describe: (_, snapshot) => describeScore(snapshot)},
	},
	describeBoard: ({view}) => [
		...describeRows(view.grid),
		...describeClues(view),
		describeCounter(view),
		describeHint(view),
	],
	describeChange,
	getPrompt: ({seat}) =>
		seat === undefined ? 'You are watching.' : 'Type a word. /near and a letter says its neighbours.',
	describeReview(props) {
		const {headline, detail, highlights} = createSummary(props);
		const {view, players} = props;
		return [
			joinSentences(endSentence(headline), endSentence(detail)),
			players.length > 1 && describeRanking(props, rankScores(view.review?.scores ?? [])),
			joinSentences(...highlights.map(({label, word, points}) => `${label}: ${word}, for ${points}.`)),
		];
	},
	details: {label: 'All the words', describe: describeWordLists},
});
