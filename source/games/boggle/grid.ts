import {describeAlphabet, type Language} from '../../dictionary/language.ts';
import {formatCodePoint} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';

/** `board` has 9, 16 or 25 lower-case letters in row-major order. A tile is an index into it. */
export type Grid = {board: string; hasQu: boolean};

const tileCounts = [9, 16, 25];
const separators = /[\s,;/|-]+/g;
/** Cached by alphabet, because `solve -` parses a board for each line. */
const invalidLetterPatterns = new Map<string, RegExp>();

const createInvalidLetterPattern = (alphabet: string): RegExp =>
	new RegExp(`[^${alphabet}${alphabet.toUpperCase()}]`, 'u');

export function getBoardSize(board: string): number {
	return Math.sqrt(board.length);
}

/** Whether tiles `a` and `b` share an edge or a corner. */
export function areNeighbors(boardSize: number, a: number, b: number): boolean {
	const rowDistance = Math.abs(Math.floor(a / boardSize) - Math.floor(b / boardSize));
	const columnDistance = Math.abs((a % boardSize) - (b % boardSize));
	return Math.max(rowDistance, columnDistance) === 1;
}

/** Only printable characters are echoed, so that a board cannot send escape codes to the terminal. */
function describeCharacter(character: string): string {
	return /[\p{L}\p{N}\p{P}\p{S}]/u.test(character) ? `"${character}"` : formatCodePoint(character);
}

/** Ignores case and separators. "Qu" is one tile only if the letter count is invalid otherwise. */
export function parseBoard(text: string, hasQu: boolean, language: Language): Result<string, 'invalid-board'> {
	const {alphabet} = language;
	const letters = text.normalize().replace(separators, '');
	const invalidMatch = invalidLetterPatterns.getOrInsertComputed(alphabet, createInvalidLetterPattern).exec(letters);
	if (invalidMatch)
		return err(
			'invalid-board',
			`A board has only the letters ${describeAlphabet(language)}, not ${describeCharacter(invalidMatch[0])}`,
		);
	if (tileCounts.includes(letters.length)) return ok(letters.toLowerCase());

	const tiles = text.normalize().toLowerCase().replaceAll('qu', 'q').replace(separators, '');
	const message = `A board has 9, 16 or 25 letters, not ${letters.length}`;
	if (!tileCounts.includes(tiles.length)) return err('invalid-board', message);
	return hasQu ? ok(tiles) : err('invalid-board', `${message}: Qu is one tile only under --rules classic or big`);
}
