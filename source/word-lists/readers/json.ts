import {err, ok} from '../../utils/result.ts';
import type {Table} from '../list-rows.ts';
import type {WarningCollector} from '../list-warnings.ts';
import type {ListOptions} from '../word-list.ts';
import {detectGroupReading, type Group, type GroupReading, maxClueCount} from './groups.ts';

/** The source text of an array's element or of an object's member, and its first line. */
type Item = {source: string; line: number};

const maxKeyCount = 100;
const memberKeyPattern = /^("(?:[^"\\]|\\.){0,2000}")\s*:\s*/;

export const isJson = (text: string): boolean =>
	/^\s*(?:\[\s*(?:["{]|\[\s*")|\{\s*")/.test(text) && /[\]}]$/.test(text.trimEnd());

/**
 * The items of the array or object `container`, which start at `line`. Parsing them one by one gives line numbers,
 * and a fraction of the peak memory of one `JSON.parse`.
 */
function* splitItems({source, line}: Item): Generator<Item> {
	let [depth, start, startLine, isInString] = [0, -1, line, false];
	for (let index = 0; index < source.length; index++) {
		const character = source[index] as string;
		if (character === '\n') line++;
		else if (isInString) {
			if (character === '\\') index++;
			else isInString = character !== '"';
		} else if (character > ' ') {
			const isClosing = character === ']' || character === '}';
			if (depth === 1 && (isClosing || character === ',')) {
				if (start !== -1) yield {source: source.slice(start, index), line: startLine};
				start = -1;
			} else if (depth === 1 && start === -1) [start, startLine] = [index, line];
			else if (depth === 0 && index !== source.search(/[[{]/)) throw new SyntaxError(`Line ${line}`);
			if (isClosing) depth--;
			else if (character === '[' || character === '{') depth++;
			isInString = character === '"';
		}
	}
	if (depth !== 0) throw new SyntaxError(`Line ${startLine}`);
}

function parseItem({source, line}: Item): unknown {
	// `JSON.parse` interns short strings, and the table of them would add tens of megabytes.
	if (/^"[^"\\\n]*"$/.test(source)) return source.slice(1, -1);
	try {
		return JSON.parse(source);
	} catch (cause) {
		throw new SyntaxError(`Line ${line}`, {cause});
	}
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
	typeof value === 'object' && value !== null && !Array.isArray(value);

function formatCell(value: unknown): string {
	if (Array.isArray(value)) return value.filter(item => typeof item !== 'object').join('; ');
	return typeof value === 'object' || value === undefined ? '' : String(value);
}

function splitMember(item: Item): {name: string; member: Item} {
	const [prefix = '', key = ''] = memberKeyPattern.exec(item.source) ?? [];
	return {name: String(parseItem({...item, source: key})), member: {...item, source: item.source.slice(prefix.length)}};
}

const isArray = ({source}: Item): boolean => source.startsWith('[');

/** How the members of the object `root` are read. Without arrays, each is an entry with its clue. */
function detectMemberReading(root: Item, options: ListOptions, warnings: WarningCollector): GroupReading {
	if (!splitItems(root).some(item => isArray(splitMember(item).member))) return 'clues';
	const groups: Group[] = [];
	for (const {name, member} of splitItems(root).take(maxKeyCount).map(splitMember)) {
		const elements = isArray(member)
			? splitItems(member)
					.take(maxClueCount + 1)
					.toArray()
			: [member];
		if (isArray(member) && elements.some(({source}) => /^[[{]/.test(source))) return 'entries';
		groups.push({name, items: elements.map(element => formatCell(parseItem(element)))});
	}
	return detectGroupReading(groups, options, warnings);
}

/** Yields the value of each row. `reading` is undefined if `root` is an array. */
function* readValues(
	root: Item,
	reading?: GroupReading,
	onSkip?: (item: Item) => void,
): Generator<[line: number, value: unknown]> {
	for (const item of splitItems(root)) {
		if (!reading) {
			yield [item.line, parseItem(item)];
			continue;
		}
		const {name, member} = splitMember(item);
		if (reading === 'clues') {
			const value = parseItem(member);
			yield [item.line, isRecord(value) ? {word: name, ...value} : [name, value]];
			continue;
		}
		if (reading === 'entries' || !isArray(member)) onSkip?.({...item, source: name});
		for (const element of isArray(member) ? splitItems(member) : [])
			yield [element.line, reading === 'rows' ? [name, parseItem(element)] : parseItem(element)];
	}
}

/** Reads an array of strings, of arrays or of objects, whose keys become the header, or an object of clues or arrays. */
export function readJson(text: string, options: ListOptions, warnings: WarningCollector): Table {
	const root = {source: text, line: 1};
	let reading: GroupReading | undefined;
	const keys = new Set<string>();
	let rowCount = 0;
	const reportKey = ({source, line}: Item): void => warnings.addSkippedRow({line, cells: [source]}, 'title');
	try {
		if (text.trimStart().startsWith('{')) reading = detectMemberReading(root, options, warnings);
		for (const [, value] of readValues(root, reading, reportKey)) {
			rowCount++;
			if (isRecord(value)) for (const key of Object.keys(value)) if (keys.size < maxKeyCount) keys.add(key);
		}
	} catch (error) {
		if (!(error instanceof SyntaxError)) throw error;
		return {
			readRows: () => err('malformed', `${error.message} is not valid JSON. The list must be one array or one object.`),
		};
	}
	const labels = [...keys];
	return {
		rowCount,
		hasHeader: labels.length > 0 || (/^\s*\[\s*\[/.test(text) ? undefined : false),
		readRows(onRow) {
			if (labels.length > 0) onRow(1, labels);
			for (const [line, value] of readValues(root, reading)) {
				const values = isRecord(value) ? labels.map(label => (Object.hasOwn(value, label) ? value[label] : '')) : value;
				const cells = Array.isArray(values) ? values.map(formatCell) : [formatCell(values)];
				if (cells.some(Boolean)) onRow(line, cells);
				else warnings.addSkippedRow({line, cells}, 'noEntry');
			}
			return ok();
		},
	};
}
