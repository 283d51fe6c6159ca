import type {MoveResult} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {areNeighbors, type Grid, getBoardSize} from './grid.ts';

/** Bounds the search, which takes exponential time on a `--board` that repeats one letter. */
const maxSteps = 20_000;

export const getTileText = ({board, hasQu}: Grid, tile: number): string =>
	hasQu && board[tile] === 'q' ? 'qu' : (board[tile] ?? '');

/** Converts `word` to one letter per tile. */
export const toTileLetters = ({hasQu}: Pick<Grid, 'hasQu'>, word: string): string =>
	hasQu ? word.replaceAll('qu', 'q') : word;

/** Finds a path that spells `word`. Where `pickedTiles[index]` is defined, the path has that tile at `index`. */
export function findPath(
	grid: Grid,
	word: string,
	pickedTiles: readonly (number | undefined)[] = [],
): number[] | undefined {
	const {board} = grid;
	const letters = toTileLetters(grid, word);
	let stepCount = 0;

	function extendPath(path: number[]): number[] | undefined {
		if (path.length === letters.length) return path;
		const lastTile = path.at(-1);
		for (let tile = 0; tile < board.length && stepCount < maxSteps; tile++) {
			if (board[tile] !== letters[path.length] || (pickedTiles[path.length] ?? tile) !== tile || path.includes(tile))
				continue;
			if (lastTile !== undefined && !areNeighbors(getBoardSize(board), lastTile, tile)) continue;
			stepCount++;
			const fullPath = extendPath([...path, tile]);
			if (fullPath) return fullPath;
		}
		return undefined;
	}
	return extendPath([]);
}

/** Fails with the reason if no path spells `word`. */
export function validatePath(grid: Grid, word: string): MoveResult {
	const {board, hasQu} = grid;
	const letters = [...toTileLetters(grid, word)];
	const missingLetter = letters.find(letter => !board.includes(letter));
	if (missingLetter) return err('rule-violation', `${missingLetter.toUpperCase()} is not on the board`);
	if (hasQu && /q(?!u)/.test(word)) return err('rule-violation', 'Q comes with its U on this board');
	if (findPath(grid, word)) return ok();

	// A search that may reuse tiles distinguishes non-adjacent letters from a tile that is needed twice.
	let reachableTiles: number[] | undefined;
	for (const [index, letter] of letters.entries()) {
		const isReachable = (tile: number): boolean =>
			reachableTiles?.some(
				previousTile => previousTile === tile || areNeighbors(getBoardSize(board), previousTile, tile),
			) ?? true;
		reachableTiles = [...board].flatMap((tileLetter, tile) =>
			tileLetter === letter && isReachable(tile) ? [tile] : [],
		);
		if (reachableTiles.length === 0)
			return err('rule-violation', `${letters[index - 1]?.toUpperCase()} and ${letter.toUpperCase()} do not touch`);
	}
	return err('rule-violation', 'A tile is used twice');
}
