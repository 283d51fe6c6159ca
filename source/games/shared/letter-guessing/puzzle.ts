import {drawSecrets} from '../../../engine/draw-secret.ts';
import type {GameContext, Level, MatchConfig, PuzzleContext} from '../../../engine/rules.ts';
import {createAlphabet} from '../alphabets/create-alphabet.ts';
import {expandLetters, maskPhrase} from '../hidden-phrase/masking.ts';
import {getAlphabet, getBoardText, type Secret} from '../hidden-phrase/secret.ts';
import {getListOrigin, type ListOrigin} from '../list-origin.ts';
import {sampleEvenly} from '../sampling.ts';

/** The parameters in which Hangman's rules differ from Phrase's. */
export type LetterGuessingConfig = {
	noun: 'word' | 'phrase';
	maxLength: number;
	raceSecretCount: number;
	/** Infinity if misses are unlimited. */
	getLives(level: Level): number;
	/** The secrets to draw from when the player has no list. */
	getPool(level: Level, context: GameContext): readonly Secret[];
};

/** `candidates` are the other secrets that Evil Hangman may switch to. */
export type DrawnSecret = Secret & {candidates?: Secret[]};

export type Puzzle = ListOrigin & {
	/** In a round with a setter, these are used only if the setter chooses "Pick for me" or times out. */
	secrets: DrawnSecret[];
};

/** Bounds the size of a puzzle and the cost of a guess for a list of any size. */
const maxCandidates = 1000;
/** Bounds the time and memory of the search for candidates. */
const maxSearchedCount = 100_000;

/** The unused secrets in `pool` that have the same initial mask and category as `secret`. */
function drawCandidates(secret: Secret, pool: readonly Secret[], {usedSecrets, random}: PuzzleContext): Secret[] {
	const excludedTexts = new Set([...usedSecrets, secret.text]);
	const alphabet = getAlphabet(secret);
	const boardText = getBoardText(secret);
	const maskedText = maskPhrase(boardText, alphabet);
	const similarSecrets = sampleEvenly(pool, maxSearchedCount).filter(
		({text, category}) =>
			category === secret.category &&
			expandLetters(text, alphabet).length === boardText.length &&
			!excludedTexts.has(text),
	);
	return random
		.shuffle(similarSecrets)
		.slice(0, maxCandidates)
		.filter(({text}) => maskPhrase(expandLetters(text, alphabet), alphabet) === maskedText);
}

export function createPuzzle(
	{getPool, raceSecretCount}: LetterGuessingConfig,
	config: MatchConfig,
	context: PuzzleContext,
): Puzzle {
	const {level, options} = config;
	const {list, dictionary} = context;
	const pool: readonly Secret[] = list?.entries ?? getPool(level, context);
	const secrets = drawSecrets(pool, options.mode === 'race' ? raceSecretCount : 1, context)
		.map(secret => ({alphabet: createAlphabet(secret.text, dictionary.language, list?.entries), ...secret}))
		.map(secret => (options.evil === 'on' ? {...secret, candidates: drawCandidates(secret, pool, context)} : secret));
	return {secrets, ...getListOrigin(config, context)};
}
