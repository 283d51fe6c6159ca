import * as v from 'valibot';
import {createTextMatcher} from '../word-lists/entry-set.ts';
import {getListKey, type ListIdentity} from '../word-lists/list-code.ts';
import type {WordList} from '../word-lists/word-list.ts';
import type {FileStore} from './file-store.ts';
import {storedTextSchema} from './format.ts';
import {type JournalDefinition, openJournal} from './journal.ts';
import type {ListStore} from './lists.ts';
import type {StorageErrorHandler} from './notices.ts';

const dateSchema = v.pipe(
	v.string(),
	v.isoDate(),
	v.check(date => !Number.isNaN(Date.parse(date))),
);

/** The FSRS-6 state after the review on `date`. `stability` is the number of days until recall falls to 90%. */
const memorySchema = v.object({
	stability: v.pipe(v.number(), v.minValue(0.001), v.maxValue(36_500)),
	difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
	date: dateSchema,
});

/** The progress of one word of one list. The field names are part of the stored format. */
const cardSchema = v.object({
	/** From `getListKey`, or "" for a game's own words. */
	list: v.string(),
	text: storedTextSchema,
	clue: v.optional(storedTextSchema),
	language: storedTextSchema,
	due: dateSchema,
	/** The last attempt, in any game, failed. */
	missed: v.optional(v.boolean()),
	/** The list no longer has the word. Its progress is kept in case it returns. */
	removed: v.optional(v.boolean()),
	/** Absent for a word that has only been missed in a game without a scheduler. */
	memory: v.optional(memorySchema),
});

export type Card = v.InferOutput<typeof cardSchema>;

export type LearningStore = {
	/** The cards of `list`, or of all lists, without removed ones. The cost does not depend on the size of any list. */
	getCards(list?: ListIdentity): Card[];
	/** Each of `cards` replaces the one with its `list` and `text`. */
	saveCards(cards: Card[]): void;
	/** Updates the clues and the `removed` flags of the cards of `list` to match its entries. */
	syncList(list: WordList): void;
};

const minLearntStabilityDays = 7;

export const isLearnt = ({missed, memory}: Card): boolean =>
	!missed && (memory?.stability ?? 0) >= minLearntStabilityDays;

/** A record holds only the cards that changed, so two processes never overwrite each other's other cards. */
const learningJournal: JournalDefinition<{cards: Card[]}, Record<string, Card>> = {
	file: 'learning.jsonl',
	schema: v.object({cards: v.array(cardSchema)}),
	createState: () => ({}),
	applyRecord(state, {cards}) {
		for (const card of cards) state[`${card.list}\t${card.text}`] = card;
	},
};

export function openLearning(store: FileStore, errorHandler: StorageErrorHandler): LearningStore {
	const journal = openJournal(store, learningJournal, errorHandler);

	function getStoredCards(list: ListIdentity | undefined): Card[] {
		const cards = Object.values(journal.getState());
		const listKey = list && getListKey(list);
		return list ? cards.filter(card => card.list === listKey) : cards;
	}

	function saveCards(cards: Card[]): void {
		if (cards.length > 0) journal.append({cards});
	}

	function syncList(list: WordList): void {
		const cards = getStoredCards(list);
		if (cards.length === 0) return;
		const hasCard = createTextMatcher(cards.map(({text}) => text));
		const entries = new Map(list.entries.filter(hasCard).map(entry => [entry.text, entry]));
		saveCards(
			cards.flatMap(card => {
				const entry = entries.get(card.text);
				if (!entry) return card.removed ? [] : {...card, removed: true};
				return card.removed || card.clue !== entry.clue ? {...card, clue: entry.clue, removed: undefined} : [];
			}),
		);
	}

	return {getCards: list => getStoredCards(list).filter(card => !card.removed), saveCards, syncList};
}

/** Wraps `lists` so that every edit, rename and deletion also updates the cards in `learning`. */
export function trackListChanges(lists: ListStore, learning: LearningStore): ListStore {
	return {
		...lists,
		save(list) {
			const saved = lists.save(list);
			if (saved.ok) learning.syncList({name: list.name, entries: list.entries});
			return saved;
		},
		remove(name, newName) {
			const removed = lists.remove(name);
			if (!removed.ok) return removed;
			if (newName !== undefined)
				learning.saveCards(learning.getCards({name}).map(card => ({...card, list: getListKey({name: newName})})));
			learning.syncList({name, entries: []});
			return removed;
		},
	};
}
