import {type Dictionary, traitFlags} from '../../dictionary/dictionary.ts';
import {describeAlphabet} from '../../dictionary/language.ts';
import {openDictionary} from '../../dictionary/open-dictionary.ts';
import {getLanguage} from '../../engine/language-option.ts';
import {createRandom} from '../../engine/random.ts';
import type {Level} from '../../engine/rules.ts';
import {generateBoard} from '../../games/boggle/generate-board.ts';
import {parseBoard} from '../../games/boggle/grid.ts';
import {type BoardWord, countWords, solveBoard, sumPoints} from '../../games/boggle/solver.ts';
import type {Variant} from '../../games/boggle/variants.ts';
import {getDataDirectory} from '../../storage/data-directory.ts';
import {openProfile} from '../../storage/profile.ts';
import {formatCount, formatEntryCount} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {printWarning, reportFailure} from '../output.ts';

type SolveRequest = {
	/** The unparsed operand, or "-" to read one board per line from standard input. */
	board?: string;
	variant: Variant;
	level: Level;
	seed?: string;
	language?: string;
	dictionary?: string;
	json: boolean;
};

type SolverDictionary = Pick<Dictionary, 'language' | 'graph' | 'traits' | 'isCommon' | 'isOfferable'>;
type BoardFormatter = (board: string, variant: Variant, dictionary: SolverDictionary) => string;

const maxLineLength = 1000;

/** Resolves once `text` is written, which gives backpressure. */
function writeOutput(text: string): Promise<unknown> {
	return new Promise(resolve => process.stdout.write(text, resolve));
}

/** Every word of a custom dictionary is offerable. */
async function loadCustomDictionary(
	path: string,
	builtInDictionary: Dictionary,
): Promise<SolverDictionary | undefined> {
	const {readDictionary} = await import('../../dictionary/dictionary-file.ts');
	const {language, isCommon} = builtInDictionary;
	const read = await readDictionary(path, language);
	if (!read.ok) {
		printWarning(`The dictionary ${path} ${read.error.message}`);
		return undefined;
	}
	const {graph, skipped} = read.value;
	if (skipped.length > 0) {
		const entries = `${formatEntryCount(skipped.length)} of ${path}, such as "${skipped[0]?.slice(0, 30)}"`;
		printWarning(`Left out ${entries}: a word has only the letters ${describeAlphabet(language)}`);
	}
	const traits = new Uint8Array(graph.wordCount).fill(traitFlags.offerable);
	return {language, graph, traits, isCommon, isOfferable: () => true};
}

function getSolution(
	board: string,
	variant: Variant,
	dictionary: SolverDictionary,
): {board: string; points: number; words: BoardWord[]} {
	const words = solveBoard(board, variant, dictionary).filter(({word}) => dictionary.isOfferable(word));
	return {board, points: sumPoints(words), words};
}

const formatJson: BoardFormatter = (...parameters) => `${JSON.stringify(getSolution(...parameters))}\n`;

const formatWordList: BoardFormatter = (...parameters) => {
	const {board, points, words} = getSolution(...parameters);
	const width = words.reduce((maxWidth, {word}) => Math.max(maxWidth, word.length), 0);
	const lines = words.map(({word, points}) => `${word.padEnd(width)} ${String(points).padStart(2)}\n`);
	return `${lines.join('')}${board}: ${formatCount(words.length, 'word')}, ${formatCount(points, 'point')}\n`;
};

const formatTotals: BoardFormatter = (board, variant, dictionary) => {
	const {points, wordCount} = countWords(board, variant, dictionary, traitFlags.offerable);
	return `${board} ${points} ${wordCount}\n`;
};

/** Yields the complete lines of each chunk, so that a file is processed in bulk and interactive input at once. */
async function* readLineBatches(): AsyncIterable<string[]> {
	const batchSize = 256;
	let partialLine = '';
	let isAfterCarriageReturn = false;
	for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
		const lines = `${partialLine}${isAfterCarriageReturn ? chunk.replace(/^\n/, '') : chunk}`.split(/\r\n?|\n/);
		isAfterCarriageReturn = chunk.endsWith('\r');
		partialLine = lines.pop()?.slice(-maxLineLength - 1) ?? '';
		for (let start = 0; start < lines.length; start += batchSize) yield lines.slice(start, start + batchSize);
	}
	yield [partialLine];
}

async function solveLines(
	formatBoard: BoardFormatter,
	variant: Variant,
	dictionary: SolverDictionary,
): Promise<number> {
	let lineNumber = 0;
	let exitCode = 0;
	for await (const lines of readLineBatches()) {
		let output = '';
		for (const line of lines) {
			lineNumber++;
			const parsed =
				line.length > maxLineLength
					? err('invalid-board', `A board takes at most ${maxLineLength} characters`)
					: parseBoard(line, variant.hasQu, dictionary.language);
			if (parsed.ok) output += formatBoard(parsed.value, variant, dictionary);
			else if (line.length > maxLineLength || line.trim() !== '') {
				// Flushes first, so that a terminal shows the warning in input order.
				await writeOutput(output);
				output = '';
				printWarning(`Line ${lineNumber}: ${parsed.error.message}`);
				exitCode = 2;
			}
		}
		await writeOutput(output);
	}
	return exitCode;
}

function resolveBoard({board, seed, variant, level}: SolveRequest, builtInDictionary: Dictionary): Result<string> {
	if (board !== undefined) return parseBoard(board, variant.hasQu, builtInDictionary.language);
	if (seed !== undefined) return ok(generateBoard(variant, level, builtInDictionary, createRandom(seed)));
	return err('missing-board', 'Give a board of 9, 16 or 25 letters, a --seed, or - to read boards from standard input');
}

export async function runSolveCommand(request: SolveRequest, wordsDirectory: string): Promise<number> {
	if (request.board !== undefined && request.seed !== undefined)
		return reportFailure('Give a board or a --seed, not both', 2);
	const language = request.language ?? openProfile(getDataDirectory(process.env)).getSettings().language;
	const builtInDictionary = openDictionary(wordsDirectory, getLanguage({language}).code);
	const {variant} = request;
	const boardResult = request.board === '-' ? undefined : resolveBoard(request, builtInDictionary);
	if (boardResult?.ok === false) return reportFailure(boardResult.error.message, 2);
	const dictionary =
		request.dictionary === undefined
			? builtInDictionary
			: await loadCustomDictionary(request.dictionary, builtInDictionary);
	if (!dictionary) return 1;

	if (!boardResult) return solveLines(request.json ? formatJson : formatTotals, variant, dictionary);
	await writeOutput((request.json ? formatJson : formatWordList)(boardResult.value, variant, dictionary));
	return 0;
}
