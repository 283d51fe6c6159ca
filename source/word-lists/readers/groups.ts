import type {WarningCollector} from '../list-warnings.ts';
import type {ListOptions} from '../word-list.ts';

/** A JSON key with its array, or a Markdown item with its nested items. */
export type Group = {name: string; items: string[]};

/** The items are the `clues` of their group's name, or `entries` under a title, or `rows` with the name in column 1. */
export type GroupReading = 'clues' | 'entries' | 'rows';

/** A group with more items than this is a category. */
export const maxClueCount = 4;
const listNamePattern = /(?:words|phrases|sayings|entries|terms|items|list|vocabulary)$/i;

/** Decides whether `groups` are words with their definitions or categories with their words. */
export function detectGroupReading(groups: Group[], {columns}: ListOptions, warnings: WarningCollector): GroupReading {
	if (columns) return columns.trim().startsWith('2') ? 'rows' : 'clues';
	if (groups.some(({name}) => listNamePattern.test(name))) return 'entries';
	const items = groups.flatMap(group => group.items);
	const hasPhrases = items.filter(item => item.trim().includes(' ')).length > items.length / 2;
	const hasSingleItems = items.length < groups.length * 1.5;
	const hasClues = groups.every(group => group.items.length <= maxClueCount) && (hasSingleItems || hasPhrases);
	const subject = `The items under "${groups[0]?.name.slice(0, 40)}"`;
	if (!hasClues) warnings.add(`${subject} were read as entries. If they are its clue, use --columns 1,2.`);
	else if (!hasSingleItems) warnings.add(`${subject} were read as its clue. If they are entries, use --columns 2.`);
	return hasClues ? 'clues' : 'entries';
}
