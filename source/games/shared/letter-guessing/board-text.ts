import type {Line} from '../../../ui/line.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import type {AttemptStatus} from './attempt.ts';
import type {Board} from './view.ts';

const statusMarks: Record<AttemptStatus, string> = {solved: '✓', failed: '✗', unfinished: '·'};
const statusTones = {solved: 'good', failed: 'bad', unfinished: 'muted'} as const;

export const formatStatuses = (statuses: readonly AttemptStatus[]): Line =>
	statuses.map(status => ({text: statusMarks[status], tone: statusTones[status]}));

export const formatHints = ({category, clue}: Board): string =>
	[category && `Category: ${category}`, clue && `Clue: ${clue}`].filter(Boolean).join(' · ');

/** Two lines: the lives and the wrong letters, which lose their separators to fit `width`. */
export function formatMisses({lives, wrongLetters}: Board, width: number): Line[] {
	const label = 'Wrong: ';
	const letterTexts = [', ', ' '].map(separator => [...formatUpperCase(wrongLetters)].join(separator));
	const letterText = letterTexts.find(text => label.length + text.length <= width) ?? formatUpperCase(wrongLetters);
	const livesLine: Line =
		lives === undefined
			? {text: `Misses: ${wrongLetters.length}, with no limit`, bold: true}
			: [
					{text: `Lives: ${lives} `, bold: true},
					{text: ' ♥'.repeat(lives), tone: 'bad'},
					{text: ' ·'.repeat(wrongLetters.length), tone: 'muted'},
				];
	return [livesLine, wrongLetters !== '' && [{text: label, tone: 'muted'}, letterText]];
}
