import {type ReactNode, useMemo} from 'react';
import {formatSparkline} from '../../ui/charts.ts';
import {Lines} from '../../ui/components/lines.tsx';
import type {Line, Span} from '../../ui/line.ts';
import type {View} from './rules.ts';
import {getLetterFrequencies} from './text.ts';

type FrequencyTableProps = {
	view: View;
	selectedLetter: string;
	width: number;
	/** A third row has the player's letters, and a fourth has bars for the counts. */
	height: number;
	onClick(letter: string): void;
};

const labelWidth = 6;

/** The most frequent letter first. In a narrow window it drops its labels, and then shows the page of `selectedLetter`. */
export function FrequencyTable({view, selectedLetter, width, height, onClick}: FrequencyTableProps): ReactNode {
	const allLetters = useMemo(() => getLetterFrequencies(view.cipher), [view.cipher]);
	const cellWidth = Math.max(
		String(allLetters[0]?.count).length + 1,
		allLetters.length * 4 + labelWidth > width ? 3 : 4,
	);
	const indent = allLetters.length * cellWidth + labelWidth > width ? 0 : labelWidth;
	const pageSize = Math.floor(width / cellWidth);
	const selectedIndex = allLetters.findIndex(({letter}) => letter === selectedLetter);
	const startIndex = Math.max(0, Math.min(selectedIndex - (selectedIndex % pageSize), allLetters.length - pageSize));
	const letters = allLetters.slice(startIndex, startIndex + pageSize);
	const counts = letters.map(({count}) => count);

	function formatRow(label: string, cells: string[], style?: Omit<Span, 'text'>): Line {
		const text = cells.map(cell => cell.padStart(cellWidth)).join('');
		return [indent > 0 && {text: label.padEnd(indent), tone: 'faint'}, {text, ...style}];
	}

	function handleClick(column: number): void {
		const entry = letters[Math.floor((column - indent) / cellWidth)];
		if (entry) onClick(entry.letter);
	}

	const lines = [
		formatRow(
			'Means',
			letters.map(({letter}) => view.key[letter]?.toUpperCase() ?? '·'),
			{bold: true},
		),
		formatRow(
			'Code',
			letters.map(({letter}) => (letter === selectedLetter ? '▸' : '') + letter.toUpperCase()),
		),
		formatRow('Count', counts.map(String), {tone: 'muted'}),
	];
	const bars = [...formatSparkline(counts)].map(bar => bar.repeat(2));
	if (height > lines.length) lines.unshift(formatRow('', bars, {tone: 'accent'}));
	return <Lines lines={lines.slice(-height)} height={height} onClick={({column}) => handleClick(column)} />;
}
