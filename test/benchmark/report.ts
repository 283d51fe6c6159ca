export function getPercentile(values: number[], fraction: number) {
	return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export const getMedian = (values: number[]) => getPercentile(values, 0.5);

/** Formats `value`, followed by its ratio to `baseline` in parentheses. */
export function formatWithRatio(value: number, baseline: number, decimals = 1) {
	return `${value.toFixed(decimals)} (${(value / baseline).toFixed(2)})`;
}

export function measureMs(action: () => unknown) {
	const start = performance.now();
	action();
	return performance.now() - start;
}

/** Alternates between `targets`, so that a load spike affects them all. Returns the results of each target. */
export async function runAlternately<Target, Result>(
	targets: Target[],
	iterationCount: number,
	action: (target: Target, iteration: number) => Promise<Result>,
) {
	const results = targets.map((): Result[] => []);
	for (let iteration = 0; iteration < iterationCount; iteration++) {
		for (const [index, target] of targets.entries()) results[index].push(await action(target, iteration));
	}
	return results;
}

/** Prints `rows` as a Markdown table, for `docs/benchmark.md`. */
export function printTable(rows: Record<string, string | number>[]) {
	const lines = [Object.keys(rows[0]), ...rows.map(row => Object.values(row).map(String))];
	const widths = lines[0].map((_, column) => Math.max(...lines.map(cells => cells[column].length)));
	const separator = widths.map(width => '-'.repeat(width));
	for (const cells of lines.toSpliced(1, 0, separator)) {
		console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
	}
}
