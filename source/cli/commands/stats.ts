import {describeStatistics} from '../../app/line-mode/statistics.ts';
import {createStatisticsPanels} from '../../app/screens/statistics/panels.ts';
import {createStatisticsReport, type StatisticsReport} from '../../app/screens/statistics/report.ts';
import {formatSectionRows} from '../../app/screens/statistics/section-layout.ts';
import {getDataDirectory} from '../../storage/data-directory.ts';
import {openProfile, type Settings} from '../../storage/profile.ts';
import {toAscii} from '../../terminal/output/ascii.ts';
import {detectCapabilities, prefersLineMode} from '../../terminal/terminal.ts';
import {getSpans, type Line} from '../../ui/line.ts';
import {getLocalDate} from '../../utils/dates.ts';
import {printStorageNotices} from '../output.ts';

const outputWidth = 78;
const chartHeight = 5;

const formatPlainText = (line: Line): string =>
	getSpans(line)
		.map(({text}) => text)
		.join('')
		.trimEnd();

function formatReport(report: StatisticsReport): string {
	const panels = createStatisticsPanels(report).filter(({sections}) => sections.length > 0);
	const blocks = panels.flatMap(({title, figures, sections}) => [
		[`${title} `.padEnd(outputWidth, '─'), figures.map(({label, value}) => `${label}: ${value}`).join('   ')],
		...formatSectionRows(sections, outputWidth, chartHeight),
	]);
	return blocks.map(lines => lines.map(formatPlainText).join('\n').trimEnd()).join('\n\n');
}

function formatForTerminal(report: StatisticsReport, {plain, ascii}: Settings, isPlain?: boolean): string {
	const isLineMode = isPlain ?? prefersLineMode(process.env, plain);
	const text = isLineMode ? describeStatistics(report).join('\n') : formatReport(report);
	return ascii || !detectCapabilities(process.env).unicode ? Array.from(text, toAscii).join('') : text;
}

/** Prints what the Statistics screen shows, and reports damaged stored data on stderr. */
export function runStatsCommand(isJson: boolean, isPlain?: boolean): number {
	const profile = openProfile(getDataDirectory(process.env));
	const report = createStatisticsReport(profile.results, getLocalDate(new Date()));
	const text = isJson ? JSON.stringify(report) : formatForTerminal(report, profile.getSettings(), isPlain);
	process.stdout.write(`${text}\n`);
	printStorageNotices(profile);
	return 0;
}
