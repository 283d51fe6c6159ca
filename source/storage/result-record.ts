import * as v from 'valibot';
import {storedLevelSchema, storedTextSchema} from './format.ts';

export type ScoredWord = {word: string; points: number};

/** Of two words with equal points, the longer is better. */
export const compareBestFirst = (a: ScoredWord, b: ScoredWord): number =>
	b.points - a.points || b.word.length - a.word.length;

/** One record of results.jsonl. The field names are part of the stored format. */
export type RoundResult = {
	/** Identifies the round, so that two processes that have it open store one result. Absent in a room. */
	id?: string;
	game: string;
	level: 'easy' | 'medium' | 'hard';
	/** A rule set with separate statistics, such as "classic". Absent for the default rules. */
	variant?: string;
	/** When the round ended, in ISO 8601. */
	at: string;
	seconds: number;
	/** Absent in a game that has only a score. */
	won?: boolean;
	score?: number;
	/** The name of the rank that the round reached, in a game that has ranks. */
	rank?: string;
	/** Up to three of the round's highest-scoring words. */
	bestWords?: ScoredWord[];
	/** `ranked` counts everywhere, `personal` is excluded from leaderboards, and `practice` sets no best score or streak. */
	standing: 'ranked' | 'personal' | 'practice';
	/** Rounds in a room are counted separately from solo rounds. */
	room?: true;
	/** The code of the words' language. Absent for English. */
	language?: string;
	/** The date of the daily puzzle, as YYYY-MM-DD. */
	daily?: string;
	/** The daily puzzle ended after its date, so it adds nothing to a streak. */
	late?: true;
	/** A daily puzzle's spoiler-free result. */
	share?: string;
	/** The secrets used, so that they are not repeated soon. `from` identifies their list. */
	dealt?: {from: string; secrets: string[]};
};

const multilineTextSchema = v.pipe(
	v.string(),
	v.transform(text => text.split('\n')),
	v.array(storedTextSchema),
	v.transform(lines => lines.join('\n')),
);

export const resultSchema = v.object({
	id: v.optional(v.string()),
	game: storedTextSchema,
	level: storedLevelSchema,
	variant: v.optional(storedTextSchema),
	at: storedTextSchema,
	seconds: v.number(),
	won: v.optional(v.boolean()),
	score: v.optional(v.number()),
	rank: v.optional(storedTextSchema),
	bestWords: v.optional(v.array(v.object({word: storedTextSchema, points: v.number()}))),
	standing: v.picklist(['ranked', 'personal', 'practice']),
	room: v.optional(v.literal(true)),
	language: v.optional(storedTextSchema),
	daily: v.optional(v.pipe(v.string(), v.isoDate())),
	late: v.optional(v.literal(true)),
	share: v.optional(multilineTextSchema),
	dealt: v.optional(v.object({from: v.string(), secrets: v.array(v.string())})),
});
