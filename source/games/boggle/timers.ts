import type {TimerChange} from '../../engine/rules.ts';

export type TimerRule = {
	description: string;
	hasClock: boolean;
	/** The starting time. The default is that of the variant. */
	seconds?: number;
	/** The time that an excellent player gains, which raises the points that each rank needs. */
	gainedSeconds?: number;
	getWordChange?(points: number): TimerChange;
	getWrongWordChange?(points: number): TimerChange;
	/** The round ends after `count` wrong words, or words of either kind if `includesFoundWords`. */
	limit?: {count: number; unit: string; singularUnit: string; includesFoundWords: boolean};
	/** Hints are given on every level, for rare words too, and stay on one word until it is found. */
	hasFullHints?: boolean;
};

const bonusSeconds = 8;

const countdown: TimerRule = {description: "The rules' own clock.", hasClock: true};

const bonus: TimerRule = {
	description: '30 seconds. A word adds its points plus 8.',
	hasClock: true,
	seconds: 30,
	gainedSeconds: 450,
	getWordChange: points => ({addedSeconds: points + bonusSeconds}),
};

/** By `--timer` value. */
export const timerRules: Record<string, TimerRule> = {
	countdown,
	bonus,
	penalty: {
		...bonus,
		description: 'As Bonus, and a wrong word takes away what it would have added.',
		gainedSeconds: 360,
		getWrongWordChange: points => ({addedSeconds: -points - bonusSeconds}),
	},
	refill: {
		description: '30 seconds, filled again by each word.',
		hasClock: true,
		seconds: 30,
		gainedSeconds: 360,
		getWordChange: () => ({isRestart: true}),
	},
	freeze: {
		description: '45 seconds. A word stops the clock for 5.',
		hasClock: true,
		seconds: 45,
		gainedSeconds: 150,
		getWordChange: () => ({frozenSeconds: 5}),
	},
	strikes: {
		description: 'No clock. The third wrong word ends the round.',
		hasClock: false,
		limit: {count: 3, unit: 'strikes', singularUnit: 'strike', includesFoundWords: false},
	},
	guesses: {
		description: 'No clock. 30 words, right or wrong.',
		hasClock: false,
		limit: {count: 30, unit: 'guesses', singularUnit: 'guess', includesFoundWords: true},
	},
	untimed: {description: 'No clock, and hints. Play over days if you like.', hasClock: false, hasFullHints: true},
};

export const getTimerRule = (name = ''): TimerRule => timerRules[name] ?? countdown;
