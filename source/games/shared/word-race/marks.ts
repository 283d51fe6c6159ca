/** `right`: the letter is at this index. `close`: it is at another index. `wrong`: it has no match. */
export type Mark = 'right' | 'close' | 'wrong';

export type Guess = {word: string; marks: Mark[]};

/** A player's own mark on a letter: `right` for in the secret, `wrong` for not in it, and undefined once cleared. */
export type Note = 'right' | 'wrong' | undefined;

export type Notes = Readonly<Record<string, Note>>;

/** A pattern has one bit per `right` index, and above them one bit per `close` index. This limits the word length. */
const closeShift = 8;
export const patternCount = 1 << (2 * closeShift);

/**
 * The marks of `word` as a number, because the coach computes millions of them. Exact matches are assigned first, so a
 * repeated letter is never marked twice.
 */
export function getMarkPattern(word: string, secret: string): number {
	const {length} = word;
	let pattern = 0;
	// One bit per character code modulo 32. Most letters then skip the search below.
	let unmatchedLetterBits = 0;
	for (let index = 0; index < length; index++) {
		const letter = secret.charCodeAt(index);
		if (word.charCodeAt(index) === letter) pattern |= 1 << index;
		else unmatchedLetterBits |= 1 << letter;
	}
	let matchedBits = pattern;
	for (let index = 0; index < length; index++) {
		const letter = word.charCodeAt(index);
		if (!(unmatchedLetterBits & (1 << letter)) || pattern & (1 << index)) continue;
		for (let secretIndex = 0; secretIndex < length; secretIndex++) {
			if (secret.charCodeAt(secretIndex) !== letter || matchedBits & (1 << secretIndex)) continue;
			pattern |= 1 << (closeShift + index);
			matchedBits |= 1 << secretIndex;
			break;
		}
	}
	return pattern;
}

/** The same number of each mark as `pattern`, in the order `right`, `close`, `wrong`. */
export function sortPattern(pattern: number): number {
	let [sortedPattern, index] = [0, 0];
	for (let bits = pattern; bits !== 0; bits &= bits - 1) {
		const isClose = (bits & -bits) >= 1 << closeShift;
		sortedPattern |= 1 << (index++ + (isClose ? closeShift : 0));
	}
	return sortedPattern;
}

export function decodeMarks(pattern: number, length: number): Mark[] {
	return Array.from({length}, (_, index) => {
		if (pattern & (1 << index)) return 'right';
		return pattern & (1 << (closeShift + index)) ? 'close' : 'wrong';
	});
}

export function createGuess(getPattern: typeof getMarkPattern, word: string, secret: string): Guess {
	return {word, marks: decodeMarks(getPattern(word, secret), word.length)};
}

export const markGuess = (word: string, secret: string): Mark[] => createGuess(getMarkPattern, word, secret).marks;

export const countMarks = (marks: readonly Mark[], expectedMark: Mark): number =>
	marks.reduce((count, mark) => count + Number(mark === expectedMark), 0);

export const isSolved = (guesses: readonly Pick<Guess, 'marks'>[]): boolean =>
	guesses.at(-1)?.marks.every(mark => mark === 'right') ?? false;

/** Marks each letter that `hint` reveals as `right`. */
export const getHintMarks = (hint = ''): Record<string, 'right'> =>
	Object.fromEntries((hint.match(/\p{L}/gu) ?? []).map(letter => [letter, 'right']));

export const markSymbols: Record<Mark, string> = {right: '●', close: '○', wrong: '·'};

/** Formats `marks` as symbols, such as "●○··○". */
export const formatMarks = (marks: readonly Mark[]): string => marks.map(mark => markSymbols[mark]).join('');
