import stringWidth from 'string-width';
import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {GameServices} from '../../engine/round.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {foldLetters, sanitizeText} from '../../utils/text.ts';
import {createKeyedTokenBuckets} from '../token-bucket.ts';
import {isOffensive} from './offensive.ts';
import {getDefaultName, getNameKeys, type PlayerRegistry} from './player-registry.ts';

export const maxNameWidth = 16;

/** A name's letters must all match one pattern, because mixed scripts or rare letters can imitate any name. */
const alphabetPatterns = [
	/^[a-zßæœþð]+$/,
	/^[а-яђєѕіјљњћџґ]+$/,
	/^[α-ω]+$/,
	/^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]+$/u,
	...['Hangul', 'Arabic', 'Hebrew', 'Devanagari', 'Thai'].map(script => new RegExp(`^\\p{scx=${script}}+$`, 'u')),
];
const reservedNameKeys = new Set(
	['Player', 'Guest', 'You', 'Host', 'Admin', 'Computer', 'Wordcade'].flatMap(getNameKeys),
);

function validateName(name: string, dictionary: Dictionary): Result {
	const letters = foldLetters(name).replace(/[\d ._'-]/g, '');
	if (stringWidth(name) > maxNameWidth) return err('too-wide', `A name can be up to ${maxNameWidth} characters wide.`);
	if (/[^\p{L}\p{M}]/u.test(letters))
		return err('invalid-character', "A name can hold letters, digits, spaces and . _ ' - only.");
	if (!/\p{L}/u.test(letters)) return err('no-letter', 'A name needs a letter.');
	if (!alphabetPatterns.some(pattern => pattern.test(letters)))
		return err('mixed-alphabets', 'Use the ordinary letters of one alphabet.');
	const nameWithoutSuffix = name.replace(/[\d ._'-]+$/, '');
	if ([name, nameWithoutSuffix].flatMap(getNameKeys).some(nameKey => reservedNameKeys.has(nameKey)))
		return err('reserved', 'That name is reserved. Choose another.');
	return isOffensive(name, dictionary) ? err('offensive', 'That name could offend. Choose another.') : ok();
}

/** `id` is a fingerprint if `hasKey` is true, and otherwise a guest's id. */
type NameOwner = {id: string; hasKey: boolean; address: string};

export type NameService = {
	getChosenName(id: string): string | undefined;
	/** The chosen name of the player with `key`, or else their default name. */
	getDisplayName(key: string): string;
	/** Returns "Guest 1", then "Guest 2", and so on. */
	createGuestName(): string;
	/** A guest's name is held in memory until `releaseGuestName`. */
	chooseName(owner: NameOwner, text: string): Result;
	releaseGuestName(id: string): void;
};

export function createNameService(
	players: PlayerRegistry,
	{getDictionary, clock}: Pick<GameServices, 'getDictionary' | 'clock'>,
	onChange?: () => void,
): NameService {
	const dictionary = getDictionary('en');
	const guestNames = new Map<string, string>();
	// Changes are rate-limited per address, because the registry file keeps every one.
	const changeBuckets = createKeyedTokenBuckets({capacity: 200, tokensPerSecond: 1 / 60}, clock);
	let guestCount = 0;
	const getChosenName = (id: string): string | undefined => guestNames.get(id) ?? players.getState().players[id]?.name;

	/** Whether anyone but `ownerId` holds a name that is confusable with `name`. */
	function isNameTaken(name: string, ownerId: string): boolean {
		const nameKeys = getNameKeys(name);
		const {holders} = players.getState();
		const isConfusable = (other: string): boolean => getNameKeys(other).some(nameKey => nameKeys.includes(nameKey));
		return (
			nameKeys.some(nameKey => (holders[nameKey] ?? ownerId) !== ownerId) ||
			guestNames.entries().some(([id, guestName]) => id !== ownerId && isConfusable(guestName))
		);
	}

	return {
		getChosenName,
		getDisplayName: key => getChosenName(key) ?? getDefaultName(key),
		createGuestName: () => `Guest ${++guestCount}`,
		releaseGuestName: id => guestNames.delete(id),
		chooseName({id, hasKey, address}, text) {
			const name = sanitizeText(text.normalize('NFKC'));
			if (name === getChosenName(id)) return ok();
			const validated = validateName(name, dictionary);
			if (!validated.ok) return validated;
			if (isNameTaken(name, id)) return err('taken', 'That name, or one very like it, is taken.');
			if (!changeBuckets.getBucket(address).tryConsume())
				return err('rate-limit', 'Names have changed too often. Try again in a minute.');
			if (hasKey) players.append({key: id, name});
			else guestNames.set(id, name);
			onChange?.();
			return ok();
		},
	};
}
