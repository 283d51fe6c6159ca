import type {Language} from '../dictionary/language.ts';
import type {GameOption, OptionValues} from './options.ts';
import type {Level, Player} from './rules.ts';

/**
 * A still of a game, for the menus. A color code is n (neutral), s (selected), c (correct), p (present), w (wrong),
 * a (absent), e (empty), d (dimmed, for a tile) or x (a dark detail, for a pixel).
 */
export type GamePicture = {
	/** Up to four rows of up to seven tiles. "_" is a blank tile, and a space is a gap. */
	tiles: readonly string[];
	/** A color code for each of `tiles`, or a digit for its position on a path. */
	states: readonly string[];
	/** Pixels above the tiles, as color codes. "." is transparent. */
	art?: readonly string[];
};

/** A game's metadata: enough for the dashboard, the command line, help and statistics, without loading its rules. */
export type GameDefinition = {
	id: string;
	title: string;
	/** One or two short sentences. */
	summary: string;
	picture: GamePicture;
	/** The rules in paragraphs, with every number. They hold in both views. The difficulty screen shows the first. */
	instructions: string[];
	/** A paragraph on the full screen's keys, clicks and colors. Line mode omits it. */
	controls?: string;
	/** What each level changes, in up to 58 characters. */
	describeLevels(options: OptionValues, hasList?: boolean): Record<Level, string>;
	options: GameOption[];
	/** The unit of a score, such as "guesses" and "guess", and whether the record is the highest or the lowest. */
	score: {
		unit: string;
		singularUnit: string;
		best: 'highest' | 'lowest';
		/** Replaces the number and its unit, as in "$1,550". */
		formatValue?(value: number): string;
		/** A score is a small count, such as of guesses, so Statistics charts the wins by score. */
		hasDistribution?: boolean;
		/** Every value of `RoundResult.rank`, lowest first. */
		ranks?: readonly string[];
	};
	/** A pause or a paste would be an advantage against the clock, so either keeps a round off the leaderboards. */
	isTimeTrial?: boolean;
	/** The players outside a room. The default is one human player. */
	getPlayers?(options: OptionValues): Player[];
	/** Defined if the game has a daily puzzle. */
	dailyOptions?: OptionValues;
	/** Defined if the game accepts a player's list. `describeRequirement` completes the sentence "Hangman needs …". */
	lists?: {
		describeRequirement(level: Level, options: OptionValues): string;
		acceptsEntry(text: string, level: Level, language: Language, options: OptionValues): boolean;
		/** A sentence on why a list with this rejected entry cannot be played, where the requirement does not say. */
		describeProblem?(text: string): string | undefined;
	};
	/** The game deals due words first, and its rules have `scheduleWord`. */
	schedulesWords?: boolean;
	/** Defined if the game can be played in a room. */
	getMaxPlayers?(options: OptionValues): number;
};
