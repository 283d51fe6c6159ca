import {formatEntryCount} from '../utils/format.ts';
import {err, ok, type Result} from '../utils/result.ts';
import type {ListEntry, WordList} from '../word-lists/word-list.ts';
import {getLanguage} from './language-option.ts';
import type {RoundConfig} from './round-config.ts';

/** `notice` reports the skipped entries. */
type FilteredList = Result<{list?: WordList; notice?: string}, 'unplayable-list'>;

/** Keyed by list, language and requirement, because a list can be long and every screen and round filters it again. */
const filterCache = new WeakMap<WordList, Map<string, FilteredList>>();

/** Returns `entries` itself if all are accepted, and otherwise allocates once, because there can be millions. */
function filterEntries(entries: readonly ListEntry[], accepts: (entry: ListEntry) => boolean): readonly ListEntry[] {
	let count = entries.findIndex(entry => !accepts(entry));
	if (count === -1) return entries;
	const accepted = entries.slice();
	for (let index = count + 1; index < entries.length; index++) {
		const entry = entries[index] as ListEntry;
		if (accepts(entry)) accepted[count++] = entry;
	}
	accepted.length = count;
	return accepted;
}

/** Keeps the entries of `list` that `game` accepts on `level`, in the language of `options`. */
export function filterList({
	game,
	level,
	options,
	list,
}: Pick<RoundConfig, 'game' | 'level' | 'options' | 'list'>): FilteredList {
	const {lists, title} = game;
	if (!list || !lists) return ok({});
	const requirement = `${title} needs ${lists.describeRequirement(level, options)}.`;
	const language = getLanguage(options);
	return filterCache
		.getOrInsertComputed(list, () => new Map())
		.getOrInsertComputed(`${language.code} ${requirement}`, () => {
			const entries = filterEntries(list.entries, ({text}) => lists.acceptsEntry(text, level, language, options));
			if (entries.length === 0) {
				const reason = lists.describeProblem?.(list.entries[0]?.text ?? '') ?? requirement;
				return err('unplayable-list', `Nothing in "${list.name}" can be played: ${reason}`);
			}
			const skippedCount = list.entries.length - entries.length;
			const notice = `Skipped ${formatEntryCount(skippedCount)}: ${requirement}`;
			return ok({list: {...list, entries}, notice: skippedCount > 0 ? notice : undefined});
		});
}
