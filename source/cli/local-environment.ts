import {existsSync} from 'node:fs';
import {resolve} from 'node:path';
import type {AppEnvironment} from '../app/environment.ts';
import {createGameServices} from '../app/game-services.ts';
import type {BuggleFiles} from '../playground/buggles/config.ts';
import {getDataDirectory} from '../storage/data-directory.ts';
import {openProfile} from '../storage/profile.ts';
import {readListFile} from '../word-lists/list-file.ts';
import {resolveInputPath, suggestPaths} from '../word-lists/list-paths.ts';

/** The services of local play, with the user's profile and files. */
export function createLocalEnvironment(wordsDirectory: string, buggles?: BuggleFiles): AppEnvironment {
	return {
		...createGameServices(wordsDirectory),
		profile: openProfile(getDataDirectory(process.env)),
		files: {
			exists: existsSync,
			resolvePath: path => resolve(resolveInputPath(path)),
			readList: readListFile,
			suggestPaths,
			buggles,
		},
	};
}
