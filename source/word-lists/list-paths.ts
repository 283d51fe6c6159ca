import {existsSync, readdirSync, statSync} from 'node:fs';
import {homedir} from 'node:os';
import {join} from 'node:path';
import {sanitizeText} from '../utils/text.ts';

const listExtensionPattern = /\.(?:txt|csv|tsv|tab|md|markdown|json|kvtml|xlsx)$/i;
const maxSuggestionCount = 500;

/** Unquotes, unescapes and expands "~/" as a shell would, because terminals quote or escape a dropped file's path. */
export function resolveInputPath(input: string): string {
	if (existsSync(input)) return input;
	const unquoted = /^(['"])(.+)\1$/.exec(input)?.[2]?.replaceAll("'\\''", "'");
	const path = unquoted ?? input.replace(/\\([ '"()&,;!])/g, '$1');
	return path.replace(/^~(?=[/\\])/, homedir);
}

function isDirectory(path: string): boolean {
	return existsSync(path) && statSync(path).isDirectory();
}

/** Completions of a partial path: list files first, then directories with a trailing slash. */
export function suggestPaths(input: string): string[] {
	const namePrefix = input.split(/[/\\]/).at(-1) ?? '';
	const parentPath = input.slice(0, input.length - namePrefix.length);
	const directory = resolveInputPath(parentPath || '.');
	try {
		const names = readdirSync(directory)
			.filter(name => name.toLowerCase().startsWith(namePrefix.toLowerCase()) && name === sanitizeText(name))
			.filter(name => namePrefix !== '' || !name.startsWith('.'));
		const directories = names.filter(name => isDirectory(join(directory, name))).map(name => `${name}/`);
		const files = names.filter(name => listExtensionPattern.test(name) && !isDirectory(join(directory, name)));
		const suggestions = [...files, ...directories].slice(0, maxSuggestionCount);
		return (namePrefix === '' ? [...suggestions, '../'] : suggestions).map(name => parentPath + name);
	} catch {
		// An unreadable directory has no completions. The error is reported when a file in it is opened.
		return [];
	}
}
