import type {Dictionary} from '../../dictionary/dictionary.ts';
import {foldWord} from '../../dictionary/language.ts';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import {getPlayerName, type Player} from '../../engine/rules.ts';
import {formatCount} from '../../utils/format.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {blank} from './hidden-phrase/masking.ts';
import type {TextLines} from './line-game.ts';
import {placeholder} from './redact-clue.ts';
import type {TurnState} from './turns/turn-state.ts';

/** Screen readers skip punctuation, so the marks that are part of a spelling are named. */
const characterNames: Record<string, string> = {"'": 'apostrophe', '’': 'apostrophe', '-': 'hyphen', ' ': 'space'};

const maxLeaderCount = 5;

export const joinSentences = (...sentences: TextLines): string => sentences.filter(Boolean).join(' ');

export const endSentence = (text: string): string => text.replace(/[^.!?]$/, '$&.');

/** "1 minute 5 seconds", because a screen reader takes "1:05" for a time of day. */
export function describeDuration(totalSeconds: number): string {
	const [minutes, seconds] = [Math.floor(totalSeconds / 60), totalSeconds % 60];
	return joinSentences(
		minutes > 0 && formatCount(minutes, 'minute'),
		(seconds > 0 || minutes === 0) && formatCount(seconds, 'second'),
	);
}

/** "H, blank, blank, S, E". A longer run of `blankText` is counted: "3 blanks". */
export function spellLetters(text: string, blankText = blank): string {
	const blankPattern = RegExp.escape(blankText);
	const parts = text.match(new RegExp(`${blankPattern}{3,}|${blankPattern}|[\\p{L}\\p{N}'’ -]\\p{M}*`, 'gu')) ?? [];
	return parts
		.map(part => {
			if (part.startsWith(blankText)) return part.length > 1 ? `${part.length} blanks` : 'blank';
			return characterNames[part] ?? formatUpperCase(part);
		})
		.join(', ');
}

/** Spells `word` while it has a blank, and otherwise gives it whole. */
export function describeWord(word: string, blankText = blank): string {
	return word.includes(blankText) ? spellLetters(word, blankText) : word.replace(/[.,;:!]+$/, '');
}

/** Omits what is only punctuation. */
export function splitMaskedWords(maskedText: string): string[] {
	return maskedText.split(' ').filter(word => spellLetters(word) !== '');
}

export function describeMaskedText(maskedText: string): string {
	const words = splitMaskedWords(maskedText);
	return words.map((word, index) => `${words.length > 1 ? `Word ${index + 1}: ` : ''}${describeWord(word)}.`).join(' ');
}

/** A name that ends in a digit would run into `value`, so it gets a verb: "Player 1 has 2". */
function describeSeat(players: readonly Player[], seat: number, value: number | string): string {
	const name = getPlayerName(players, seat);
	return joinSentences(name, /\d$/.test(name) && 'has', String(value));
}

/** Each player with their entry of `values`, as in "Scores: You 3, Computer 5." */
export function describeSeats(label: string, players: readonly Player[], values: readonly (number | string)[]): string {
	return `${label}: ${values.map((value, seat) => describeSeat(players, seat, value)).join(', ')}.`;
}

/** The first `maxLeaderCount` of `standings`, and the viewer at any rank. */
export function describeRanking(
	{players, seat: ownSeat}: Pick<MatchSnapshot, 'players' | 'seat'>,
	standings: readonly {seat: number; rank: number; score: number}[],
	label = 'Scores',
): string {
	const texts = standings.flatMap(({seat, rank, score}, index) => {
		const text = describeSeat(players, seat, score);
		if (index < maxLeaderCount) return text;
		return seat === ownSeat ? `and in place ${rank}, ${text}` : [];
	});
	return `${label}: ${texts.join(', ')}.`;
}

/** The first sense of `text`, if the dictionary has one. */
export function describeMeaning(text: string, dictionary: Dictionary): string | undefined {
	const [sense] = dictionary.getDefinitions(foldWord(text, dictionary.language));
	return sense && `Meaning: ${sense.text}`;
}

/** Omits the dash before an author. */
export const describeCredit = (credit: string | undefined): string | undefined => credit?.replace(/^— /, '');

/** Names the gap where a clue has had its answer removed. */
export function describeClue(clue: string | undefined): string | undefined {
	return clue && `Clue: ${describeCredit(clue.replaceAll(placeholder, 'blank'))}`;
}

/** `hint` has a middle dot for each hidden letter. */
export function describeHint({hint}: {hint?: string}): string | undefined {
	return hint && `Hint: ${spellLetters(hint, '·')}.`;
}

/** For a game in which `turns.remaining` counts lives. */
export function describeLives({view, players}: MatchSnapshot<{turns: TurnState}>): string {
	return describeSeats('Lives', players, view.turns.remaining);
}
