import type {ResultStore, RoundResult, StatsKey} from '../storage/profile.ts';
import {getLocalDate, subtractDays} from '../utils/dates.ts';
import {getLanguage, getLanguageKey} from './language-option.ts';
import type {MatchResult} from './match-result.ts';
import {getVariantName} from './options.ts';
import {getLocalPlayers, type RoundConfig} from './round-config.ts';
import type {Outcome} from './rules.ts';

export function getStatsKey({game, level, options, inRoom, inArena}: RoundConfig): StatsKey {
	if (inArena) return {game: game.id, level, variant: 'arena'};
	return {game: game.id, level, variant: getVariantName(game.options, options), room: inRoom || undefined};
}

/** The key under which a round's secrets are stored: its list's name or, for the game's own words, its language's key. */
export const getSecretSource = ({list, options}: RoundConfig): string => list?.name ?? getLanguageKey(options) ?? '';

/** The stored result of the daily puzzle that `config` describes. */
export function findDailyResult(
	results: ResultStore,
	{game, dailyDate, options}: RoundConfig,
): RoundResult | undefined {
	return dailyDate === undefined ? undefined : results.getDailyResult(game.id, dailyDate, getLanguageKey(options));
}

/** Decides how a round counts, for local play, SSH and rooms alike. Undefined means that it does not count. */
function getStanding(
	config: RoundConfig,
	result: MatchResult,
	outcome: Outcome,
	isLate: boolean,
): RoundResult['standing'] | undefined {
	const {game, options, inRoom, seed, list, dailyDate} = config;
	if (inRoom && result.cause === 'stop') return undefined;
	// The arena seats every member in every round, so a score of 0 usually means that they were not playing.
	if (config.inArena) return outcome.score ? 'personal' : undefined;
	// An unplayed daily puzzle still counts, because the player has seen it.
	if (result.isUnplayed && !dailyDate) return undefined;
	if (game.options.some(({kind, name}) => kind === 'text' && options[name] !== undefined)) return 'practice';
	const sharesKeyboard = !inRoom && getLocalPlayers(config).filter(player => !player.isComputer).length > 1;
	if (isLate || (game.isTimeTrial && result.isInterrupted)) return 'personal';
	return seed !== undefined || list || outcome.usedHint || sharesKeyboard ? 'personal' : 'ranked';
}

/**
 * The record to store for the player with `outcome`, or undefined if the round does not count for them. `openedAt` is
 * when the round was last started or resumed: a daily puzzle opened on its date may end on the next.
 */
export function createRoundResult(
	config: RoundConfig,
	result: MatchResult,
	outcome: Outcome | undefined,
	endedAt: Date,
	openedAt = endedAt,
): RoundResult | undefined {
	const {dailyDate, game, options} = config;
	const isLate =
		dailyDate !== undefined &&
		(getLocalDate(openedAt) > dailyDate || subtractDays(getLocalDate(endedAt), 1) > dailyDate);
	const standing = outcome && getStanding(config, result, outcome, isLate);
	if (!standing) return undefined;
	const language = getLanguageKey(options);
	const title = language ? `${game.title} (${getLanguage(options).name})` : game.title;
	return {
		...getStatsKey(config),
		at: endedAt.toISOString(),
		seconds: result.elapsedSeconds,
		// An arena's opponents range from two bots to 99 players, so its wins are not comparable.
		won: config.inArena ? undefined : outcome.won,
		score: outcome.score,
		rank: outcome.rank,
		bestWords: outcome.bestWords,
		standing,
		language,
		daily: dailyDate,
		late: isLate || undefined,
		share: dailyDate && `Wordcade ${title} ${dailyDate} ${outcome.shareText ?? ''}`.trim(),
		dealt: result.secrets.length > 0 ? {from: getSecretSource(config), secrets: result.secrets} : undefined,
	};
}
