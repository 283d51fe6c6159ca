import type {GameDefinition} from '../../engine/game-definition.ts';
import {formatLanguageSuffix} from '../../engine/language-option.ts';
import {getChoiceOptions} from '../../engine/options.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {levels} from '../../engine/rules.ts';
import type {GameStats, RoundResult} from '../../storage/profile.ts';
import {formatSparkline} from '../../ui/charts.ts';
import type {Line} from '../../ui/line.ts';
import {capitalize, formatCount} from '../../utils/format.ts';

export function formatTitle({game, level, options, dailyDate, inArena}: RoundConfig): string {
	if (inArena) return `${game.title} · Arena`;
	return `${game.title} · ${dailyDate ? 'Daily' : capitalize(level)}${formatLanguageSuffix(options)}`;
}

/** The level, and each choice that is not the default, such as "Easy · Classic". */
export function formatChoices({game, level, options, list}: RoundConfig): string {
	const labels = getChoiceOptions(game.options, false).map(({name, kind, label, choices}) => {
		const choice = choices.slice(1).find(({value}) => value === options[name]);
		return choice && (kind === 'switch' ? label : choice.label);
	});
	return [capitalize(level), ...labels, list?.name].filter(Boolean).join(' · ');
}

/** Undefined where a pause makes no difference to how the round counts. */
export const getTimeTrialNote = ({game, inRoom}: RoundConfig): string | undefined =>
	game.isTimeTrial && !inRoom
		? 'A timed round that is paused (help pauses too), resumed or pasted into stays off the leaderboards. It still counts for your own records.'
		: undefined;

const arenaInstructions =
	"The arena plays round after round on Sprint boards: two minutes of play, then 20 seconds of results. Anyone can join at any time, and every word scores, whoever else found it. Computer players make up three. A round in which you score counts for your own Arena record and for the day's best.";

export function getRuleParagraphs(config: RoundConfig): string[] {
	const {game, options} = config;
	if (config.inArena) return [arenaInstructions, ...game.instructions.slice(0, 2)];
	const levelDescriptions = game.describeLevels(options, config.list !== undefined);
	const levelText = levels.map(level => `${capitalize(level)}: ${levelDescriptions[level]}`).join('\n');
	return [...game.instructions, levelText];
}

/** The rules, and what holds only on the full screen. */
export function getHelpParagraphs(config: RoundConfig): string[] {
	const [introduction, ...paragraphs] = getRuleParagraphs(config);
	return [introduction, config.game.controls, ...paragraphs, getTimeTrialNote(config)].filter(
		text => text !== undefined,
	);
}

export function getBestScore(game: GameDefinition, stats: GameStats): number | undefined {
	return stats[game.score.best];
}

export const formatScore = ({score}: GameDefinition, value: number): string =>
	score.formatValue?.(value) ?? formatCount(value, score.singularUnit, score.unit);

export const formatStreak = (dayCount: number): string => `${dayCount}-day streak`;

export const formatWinsAndLosses = ({won, lost}: GameStats): string => `Won ${won} · Lost ${lost}`;

/** Wins and losses where a game has them, and scores where it does not. */
export function formatRecentResults({recent}: Pick<GameStats, 'recent'>): string {
	if (recent.every(({won}) => won === undefined)) return formatSparkline(recent.map(({score = 0}) => score));
	return recent.map(({won}) => (won ? '✓' : '·')).join('');
}

/** How a daily puzzle went, or that it is waiting. */
export function formatDailyOutcome(game: GameDefinition, result: RoundResult | undefined, isStarted: boolean): Line {
	if (!result) return isStarted ? 'not finished' : 'not played yet';
	if (result.won === undefined) return {text: formatScore(game, result.score ?? 0), tone: 'good'};
	return result.won ? {text: 'won', tone: 'good'} : {text: 'lost', tone: 'bad'};
}
