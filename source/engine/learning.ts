import type {Card, LearningStore} from '../storage/learning.ts';
import {getDayNumber, getLocalDate, subtractDays} from '../utils/dates.ts';
import {removeDuplicates} from '../word-lists/entry-set.ts';
import {getListKey} from '../word-lists/list-code.ts';
import type {WordList} from '../word-lists/word-list.ts';
import {getLanguage} from './language-option.ts';
import type {GameServices} from './round.ts';
import type {RoundConfig} from './round-config.ts';
import type {Rules, StudyWord, WordOutcome} from './rules.ts';

export const maxStudyWordLength = 60;
export const missedListName = 'Missed words';

export const isMissedListName = (name: string): boolean => name.toLowerCase() === missedListName.toLowerCase();

export const isStudyWord = (text: string): boolean => text.length <= maxStudyWordLength && /\p{L}/u.test(text);

const compareDueDates = (a: Card, b: Card): number => Number(a.due > b.due) - Number(a.due < b.due);

/** Undefined for a round that has no cards of its own, and reviews those of every list. */
const getOwningList = (list: WordList | undefined): WordList | undefined =>
	list && !isMissedListName(getListKey(list)) ? list : undefined;

/** The words whose last attempt failed, in any game or list. Undefined if there are none. */
export function getMissedList(learning: LearningStore): WordList | undefined {
	const cards = learning.getCards().filter(({missed}) => missed);
	const entries = removeDuplicates(cards.map(({text, clue}) => ({text, clue})));
	return entries.length > 0 ? {name: missedListName, entries} : undefined;
}

/** The number of words that a round with `list`, or with none, has due on `today`. */
export function countDueWords(learning: LearningStore, today: string, list?: WordList): number {
	const cards = learning.getCards(getOwningList(list));
	const isMissedList = list && !getOwningList(list);
	return new Set(cards.filter(({due, missed}) => due <= today && (missed || !isMissedList)).map(({text}) => text)).size;
}

/** `PuzzleContext.studyWords` for a round with `list`. It first syncs the cards, because a file may have been edited. */
export function loadStudyWords(learning: LearningStore, today: string, list: WordList | undefined): StudyWord[] {
	const owningList = getOwningList(list);
	if (owningList) learning.syncList(owningList);
	return learning
		.getCards(owningList)
		.sort(compareDueDates)
		.map(({text, clue, language, due}) => ({text, clue, language, isDue: due <= today}));
}

/**
 * Reschedules each of `words` if `rules` have a scheduler. Otherwise only misses count, and are due at once, because
 * guessing a word does not show that the player can spell it.
 */
export function storeWordOutcomes(
	learning: LearningStore,
	services: GameServices,
	{rules, config, words = []}: {rules: Rules; config: RoundConfig; words: WordOutcome[] | undefined},
): void {
	const countedWords = words.filter(({text, isMissed}) => isStudyWord(text) && (isMissed || rules.scheduleWord));
	if (countedWords.length === 0) return;
	const today = getLocalDate(services.getDate());
	const language = getLanguage(config.options).code;
	const list = getOwningList(config.list);
	const cardsByText = Map.groupBy(learning.getCards(list), ({text}) => text);

	function updateCard(card: Card, isMissed: boolean): Card {
		const missed = isMissed || undefined;
		if (!rules.scheduleWord) return {...card, missed, due: today};
		const elapsedDays = Math.max(0, getDayNumber(today) - getDayNumber(card.memory?.date ?? today));
		const {memory, intervalDays} = rules.scheduleWord(card.memory, {isMissed, elapsedDays, level: config.level});
		return {...card, missed, due: subtractDays(today, -intervalDays), memory: {...memory, date: today}};
	}

	learning.saveCards(
		countedWords.flatMap(({text: secret, clue, isMissed}) => {
			// A game's own secret may be folded: "haeuser" for "häuser".
			const isFolded = !config.list && !rules.scheduleWord;
			const text = isFolded ? services.getDictionary(language).getSpelling(secret).toLowerCase() : secret;
			const newCard = {list: list ? getListKey(list) : '', text, clue, language, due: today};
			return (cardsByText.get(text) ?? [newCard]).map(card => updateCard(card, isMissed));
		}),
	);
}
