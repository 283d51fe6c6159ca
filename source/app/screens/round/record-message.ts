import {getStatsKey} from '../../../engine/round-result.ts';
import type {ResultStore} from '../../../storage/profile.ts';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import {capitalize} from '../../../utils/format.ts';
import type {LocalRound} from '../../machine/events.ts';
import {formatScore, formatStreak, getBestScore} from '../game-text.ts';

export function getRecordMessage(round: LocalRound, results: ResultStore): StatusMessage | undefined {
	const {config, previousStats} = round;
	const roundResult = round.getRoundResult();
	if (!roundResult) return {text: 'This round did not count.', tone: 'muted'};
	if (roundResult.late) return {text: 'Finished late, so no streak.', tone: 'muted'};
	const {game, level, dailyDate} = config;
	if (dailyDate) return {text: `${formatStreak(results.getDailyStreak(dailyDate))}.`, tone: 'muted'};
	const stats = results.getStats(getStatsKey(config));
	const [best, previousBest] = [getBestScore(game, stats), getBestScore(game, previousStats)];
	if (!best) return undefined;
	const recordText = `record on ${capitalize(level)}: ${formatScore(game, best)}.`;
	const streakText = stats.streak > 1 ? ` ${stats.streak} wins in a row.` : '';
	return previousBest !== undefined && best !== previousBest
		? {text: `New ${recordText}${streakText}`, tone: 'close'}
		: {text: `Your ${recordText}${streakText}`, tone: 'muted'};
}
