import {err} from '../../utils/result.ts';
import type {Table} from '../list-rows.ts';
import type {WarningCollector} from '../list-warnings.ts';
import {readXml} from './xml.ts';

// The paths of version 1 come first, and those of version 2 last.
const entryPaths = ['/kvtml/e', '/kvtml/entries/entry'];
const translationPaths = ['/kvtml/e/o', '/kvtml/e/t', '/kvtml/entries/entry/translation'];
const textPaths = ['/kvtml/e/o', '/kvtml/e/t', '/kvtml/entries/entry/translation/text'];
const commentPath = '/kvtml/entries/entry/translation/comment';
const maxLanguageCount = 100;

export const isXml = (text: string): boolean => /^\s*<(?:\?xml|!DOCTYPE kvtml|kvtml)\b/.test(text);

/** Each language is a column. Without a second language, the clue is the comment, which KHangMan shows as a hint. */
export function readKvtml(text: string, warnings: WarningCollector): Table {
	return {
		hasHeader: false,
		allowsExtraColumns: true,
		readRows(onRow) {
			if (!/<kvtml\b/.test(text)) return err('malformed', 'This XML is not KVTML, the only XML format that is read.');
			let entry = {line: 0, cells: [] as string[], comment: ''};
			let column = 0;
			return readXml(text.trimEnd(), {
				onOpen(path, {id, r: remark = ''}, line) {
					if (entryPaths.includes(path)) entry = {line, cells: [], comment: ''};
					if (!translationPaths.includes(path)) return;
					column = Math.min(/^\d+$/.test(id ?? '') ? Number(id) : entry.cells.length, maxLanguageCount);
					while (entry.cells.length <= column) entry.cells.push('');
					if (column === 0) entry.comment = remark;
				},
				onText(path, value) {
					if (textPaths.includes(path)) entry.cells[column] += value;
					else if (path === commentPath && column === 0) entry.comment += value;
				},
				onClose(path) {
					if (!entryPaths.includes(path)) return;
					const [word = '', translation = '', ...rest] = entry.cells;
					if (entry.cells.join('').trim()) onRow(entry.line, [word, translation.trim() || entry.comment, ...rest]);
					else warnings.addSkippedRow(entry, 'noEntry');
				},
			});
		},
	};
}
