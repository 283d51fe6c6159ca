import type {ReactNode} from 'react';
import type {ArenaService} from '../engine/arena.ts';
import {getMissedList, isMissedListName, missedListName} from '../engine/learning.ts';
import type {Presence} from '../engine/presence.ts';
import type {RoomService} from '../engine/room.ts';
import type {GameServices} from '../engine/round.ts';
import type {BuggleFiles} from '../playground/buggles/config.ts';
import type {Profile} from '../storage/profile.ts';
import {getLocalDate} from '../utils/dates.ts';
import type {ExternalStore} from '../utils/events.ts';
import type {Result} from '../utils/result.ts';
import {parseListCode} from '../word-lists/list-code.ts';
import type {ListOptions, LoadedList, WordList} from '../word-lists/word-list.ts';
import type {ListSharing} from './list-sharing.ts';

/** The player's own files, which only local play can reach. */
export type LocalFiles = {
	exists(path: string): boolean;
	/** The absolute form of `path`, which need not exist. */
	resolvePath(path: string): string;
	readList(path: string, options?: ListOptions): Result<LoadedList>;
	/** The list files and directories that complete `partialPath`. */
	suggestPaths(partialPath: string): string[];
	/** Loaded only when the command line asks for Buggle World. */
	buggles?: BuggleFiles;
};

/** `namePage` lets a member change their name from the lobby. */
export type AppRoomService = RoomService & {namePage: Page};

/** Where line mode's input comes from. */
export type LineMode = 'terminal' | 'pipe';

/** The injected services, which differ between local play, an SSH session and tests. */
export type AppEnvironment = GameServices & {
	profile: Profile;
	/** Undefined for the full-screen view. */
	lineMode?: LineMode;
	files?: LocalFiles;
	/** Additional pages, such as a server's leaderboards. */
	pages?: Page[];
	/** Only a server has rooms. */
	roomService?: AppRoomService;
	/** Only a server has an arena. */
	arenaService?: ArenaService;
	/** Only a server has other players. */
	presence?: ExternalStore<Presence>;
	/** Only a server shares lists. */
	listSharing?: ListSharing;
};

export type PageComponent = (props: {environment: AppEnvironment}) => ReactNode;

/** A page in line mode: its text, and then either a menu of further texts or one line of input. */
export type LinePage = {
	lines: string[];
	items?: {label: string; open(): string[]}[];
	/** The value is a confirmation for the player. */
	submitLine?(line: string): Result<string>;
};

/** A screen on the dashboard that is not a game. Esc returns to the dashboard. */
export type Page = {
	id: string;
	title: string;
	/** One or two short sentences, for the dashboard. */
	summary: string;
	/** Up to seven letters, drawn as tiles on the dashboard. */
	logoText?: string;
	/** The day that the page of daily puzzles opens on, as YYYY-MM-DD. The default is today. */
	date?: string;
	/** The help page's paragraphs. */
	instructions: string[];
	load(): Promise<PageComponent>;
	/** `line-mode/pages.ts` handles the pages without it. */
	createLinePage?(environment: AppEnvironment): LinePage;
};

/** The date by the local calendar, as YYYY-MM-DD. */
export function getToday({getDate}: Pick<GameServices, 'getDate'>): string {
	return getLocalDate(getDate());
}

/** The player's saved lists, then the missed words and the built-in lists, unless a saved list shadows them. */
export function getListNames({profile, builtInLists}: AppEnvironment): string[] {
	const savedNames = profile.lists.getNames();
	const shadowedNames = new Set(savedNames.map(name => name.toLowerCase()));
	const otherNames = [...(getMissedList(profile.learning) ? [missedListName] : []), ...builtInLists.getThemeNames()];
	return [...savedNames, ...otherNames.filter(name => !shadowedNames.has(name.toLowerCase()))];
}

export function getList({profile, builtInLists, listSharing}: AppEnvironment, name: string): WordList | undefined {
	const code = parseListCode(name);
	const savedList = profile.lists.read(name);
	if (savedList) return savedList;
	if (isMissedListName(name)) return getMissedList(profile.learning);
	return code ? listSharing?.reloadList(code) : builtInLists.getTheme(name);
}
