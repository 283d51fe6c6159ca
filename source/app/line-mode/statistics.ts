import type {GameDefinition} from '../../engine/game-definition.ts';
import {games} from '../../games/index.ts';
import {formatScore} from '../screens/game-text.ts';
import {formatRecordName} from '../screens/statistics/game-sections.ts';
import {createStatisticsPanels, type Panel} from '../screens/statistics/panels.ts';
import type {LevelReport, StatisticsReport} from '../screens/statistics/report.ts';

function describeFigures({title, figures}: Panel): string {
	return `${title}: ${figures.map(({label, value}) => (label.endsWith('%') ? `won ${value}%` : `${label.toLowerCase()} ${value}`)).join(', ')}.`;
}

function describeRecord(game: GameDefinition, record: LevelReport): string {
	const {played, won, lost, streak, best} = record;
	const parts = [
		`played ${played}`,
		won + lost > 0 && `won ${won}`,
		streak > 1 && `${streak} wins in a row`,
		best !== undefined && `best ${formatScore(game, best)}`,
	];
	return `${game.title}, ${formatRecordName(record)}: ${parts.filter(Boolean).join(', ')}.`;
}

/** The totals, and a line for each level and set of rules that has been played. */
export function describeStatistics(report: StatisticsReport): string[] {
	if (report.played === 0) return ['No rounds have been played yet.'];
	const totals = createStatisticsPanels(report).filter(({id}) => !report.games[id]);
	const records = games.flatMap(game =>
		(report.games[game.id]?.records ?? []).filter(({played}) => played > 0).map(record => describeRecord(game, record)),
	);
	return [...totals.map(describeFigures), ...records];
}
