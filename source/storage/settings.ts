import * as v from 'valibot';
import type {FileStore} from './file-store.ts';
import {storedLevelSchema, storedTextSchema} from './format.ts';
import {type JournalDefinition, openJournal} from './journal.ts';
import type {StorageErrorHandler} from './notices.ts';

/** `options` has those that differ from their defaults, and `list` is the name of a saved or built-in list. */
const choicesSchema = v.object({
	level: storedLevelSchema,
	options: v.record(v.string(), v.string()),
	list: v.optional(storedTextSchema),
});

const settingsSchema = v.object({
	theme: storedTextSchema,
	ascii: v.boolean(),
	reducedMotion: v.boolean(),
	mouse: v.boolean(),
	/** Line mode is the default. */
	plain: v.optional(v.boolean()),
	/** On a server, other players' dashboards count this player without naming them. */
	hideName: v.optional(v.boolean()),
	/** The code of the default language of the words. */
	language: v.optional(storedTextSchema),
	lastGame: v.optional(storedTextSchema),
	lastLevel: v.optional(storedLevelSchema),
	/** By game id. An update replaces only the games that it has. */
	lastChoices: v.optional(v.record(v.string(), choicesSchema)),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export type SettingsStore = {
	getSettings(): Settings;
	updateSettings(changes: Partial<Settings>): void;
};

const defaultSettings: Settings = {theme: 'default', ascii: false, reducedMotion: false, mouse: true};

/** A record holds only the changed keys, so two processes never overwrite each other's settings. */
const settingsJournal: JournalDefinition<Partial<Settings>, Partial<Settings>> = {
	file: 'settings.jsonl',
	schema: v.partial(settingsSchema),
	createState: () => ({}),
	applyRecord(state, {lastChoices, ...changes}) {
		Object.assign(state, changes, lastChoices && {lastChoices: {...state.lastChoices, ...lastChoices}});
	},
};

export function openSettings(store: FileStore, errorHandler: StorageErrorHandler): SettingsStore {
	const journal = openJournal(store, settingsJournal, errorHandler);
	const getSettings = (): Settings => ({...defaultSettings, ...journal.getState()});
	return {
		getSettings,
		updateSettings(changes) {
			const current: Record<string, unknown> = getSettings();
			const changed = Object.entries(changes).filter(([key, value]) => value !== undefined && value !== current[key]);
			if (changed.length > 0) journal.append(Object.fromEntries(changed));
		},
	};
}
