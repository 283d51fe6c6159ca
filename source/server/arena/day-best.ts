import * as v from 'valibot';
import type {DayBestRow} from '../../engine/arena.ts';
import {rankItems} from '../../games/shared/ranking.ts';
import type {FileStore} from '../../storage/file-store.ts';
import {storedTextSchema} from '../../storage/format.ts';
import {type JournalDefinition, openJournal} from '../../storage/journal.ts';
import type {StorageErrorHandler} from '../../storage/notices.ts';
import {getLocalDate} from '../../utils/dates.ts';
import type {NameService} from '../players/names.ts';
import type {PlayerRegistry} from '../players/player-registry.ts';

const rowCount = 10;
/** More than `rowCount`, so that the table stays full after players are banned. */
const maxEntryCount = 50;

const entrySchema = v.object({
	date: v.pipe(v.string(), v.isoDate()),
	/** A key's fingerprint, or a guest's id. */
	id: storedTextSchema,
	/** A guest's name is not stored, because it is released when they leave and the host cannot remove it. */
	isGuest: v.boolean(),
	score: v.number(),
	word: storedTextSchema,
});

type Entry = v.InferOutput<typeof entrySchema>;

/** Each player's best entry of the latest date, best first. Checkpoints store this object. */
type State = {entries: Entry[]};

/** Of two equal scores, the earlier stays first. */
function addEntry(entries: Entry[], entry: Entry): Entry[] {
	const dayEntries = entries.filter(({date}) => date === entry.date);
	if (dayEntries.some(({id, score}) => id === entry.id && score >= entry.score)) return dayEntries;
	return [...dayEntries.filter(({id}) => id !== entry.id), entry]
		.sort((a, b) => b.score - a.score)
		.slice(0, maxEntryCount);
}

const journalDefinition: JournalDefinition<Entry, State> = {
	file: 'arena.jsonl',
	schema: entrySchema,
	createState: () => ({entries: []}),
	applyRecord(state, entry) {
		state.entries = addEntry(state.entries, entry);
	},
};

/** The highest arena scores of the server's local date. */
export type DayBest = {submitScore(score: Omit<Entry, 'date'>): void; getRows(viewerId: string): DayBestRow[]};

type DayBestOptions = {
	store: FileStore;
	errorHandler: StorageErrorHandler;
	getDate(): Date;
	players: Pick<PlayerRegistry, 'isBanned'>;
	names: Pick<NameService, 'getDisplayName'>;
};

export function openDayBest({store, errorHandler, getDate, players, names}: DayBestOptions): DayBest {
	const {getState, append} = openJournal(store, journalDefinition, errorHandler);
	return {
		submitScore(score) {
			const entry = {...score, date: getLocalDate(getDate())};
			if (addEntry(getState().entries, entry).includes(entry)) append(entry);
		},
		getRows(viewerId) {
			const today = getLocalDate(getDate());
			const entries = getState()
				.entries.values()
				.filter(({date, id}) => date === today && !players.isBanned(id))
				.take(rowCount)
				.toArray();
			return rankItems(entries).map(({id, isGuest, word, rank, score}) => ({
				rank,
				score,
				word,
				name: isGuest ? 'A guest' : names.getDisplayName(id),
				isYou: id === viewerId,
			}));
		},
	};
}
