import type {Result} from '../../../utils/result.ts';
import {runTaskSync, type Task} from '../../../utils/task.ts';
import type {ParsedList} from '../../../word-lists/parse-list.ts';
import type {ListOptions} from '../../../word-lists/word-list.ts';

/** A paste or a file. */
export type DraftSource = {
	/** `name` is the file's base name. */
	parse(options: ListOptions): Task<Result<ParsedList & {name?: string}>>;
	/** Parsing at once would block a server's event loop. */
	isLong?: boolean;
};

/** A pasted or imported list that is not saved yet. With an `error`, it has no entries. */
export type DraftList = ParsedList & {
	name?: string;
	options: ListOptions;
	source: DraftSource;
	error?: {code: string; message: string};
	/** There are no entries yet. The screen runs `parseDraft`, and cancels it if the draft changes. */
	isPending?: boolean;
};

/** A reading option's flag, with its value if it has one. The screen sets those options under "Read as". */
const flagPattern = /--(?:separator (?:"[^"]*"|\w+)|header \w+|columns(?: [\d,]*\d)?|sheet)/g;

export function* parseDraft(source: DraftSource, options: ListOptions): Task<DraftList> {
	const parsed = yield* source.parse(options);
	if (!parsed.ok) return {entries: [], warnings: [], error: parsed.error, options, source};
	const warnings = parsed.value.warnings.map(warning => warning.replace(flagPattern, 'Read as'));
	return {...parsed.value, warnings, options, source};
}

/** The draft of a long `source` is pending. */
export function createDraft(source: DraftSource, options: ListOptions = {}): DraftList {
	if (source.isLong) return {entries: [], warnings: [], options, source, isPending: true};
	return runTaskSync(parseDraft(source, options));
}
