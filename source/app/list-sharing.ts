import type {Result} from '../utils/result.ts';
import type {Task} from '../utils/task.ts';
import type {WordList} from '../word-lists/word-list.ts';

/** One player's access to the lists that are shared on a server. A `name` is that of one of the player's own lists. */
export type ListSharing = {
	/** The command that connects to the server. */
	sshCommand: string;
	getCode(name: string): string | undefined;
	/** Returns the list's code, which is new unless the list is shared already. */
	shareList(name: string): Result<string>;
	withdrawList(name: string): Result;
	/** Moves the code, if there is one, to `newName`. Call it before the list `name` is removed. */
	moveCode(name: string, newName: string): Result;
	/** Parses the list of `code`, if there is one, so that `findList` and `reloadList` need not. */
	preloadList(code: string): Task<void>;
	/** Looks up a `code` that the player typed. Wrong codes are rate limited. */
	findList(code: string): Result<WordList>;
	/** Looks up a stored reference to a list that `findList` returned. A withdrawn code does not count as a wrong one. */
	reloadList(code: string): WordList | undefined;
};
