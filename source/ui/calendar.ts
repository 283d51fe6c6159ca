import type {TextStyle} from './drawing/style.ts';
import type {Area} from './hooks/use-layout.ts';
import type {Cell} from './keymap.ts';
import {fitLine, type Line} from './line.ts';

/** How much of a day's play is done. A "missed" day has none, and an "unavailable" one cannot be played. */
export type DayState = 'complete' | 'partial' | 'missed' | 'unavailable';

const dayStyles: Record<DayState, TextStyle & {mark: string}> = {
	complete: {mark: '✓', surface: 'correct', bold: true},
	partial: {mark: '•', surface: 'present', bold: true},
	missed: {mark: ' ', surface: 'empty'},
	unavailable: {mark: ' ', tone: 'faint'},
};

const monthNames = 'January February March April May June July August September October November December'.split(' ');
const weekdayNames = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const headingRows = 2;
const maxWeekCount = 6;

/** "March 2027", for a `date` in YYYY-MM-DD. */
const formatMonth = (date: string): string => `${monthNames[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;

export type CalendarLayout = {width: number; height: number; dayWidth: number; dayHeight: number; gap: number};

/** The largest month that fits `area`. The smallest is 28×8, and the largest 69×25. */
export function fitCalendar({width, height}: Pick<Area, 'width' | 'height'>): CalendarLayout {
	const createLayout = (dayWidth: number, dayHeight: number, gap: number): CalendarLayout => ({
		dayWidth,
		dayHeight,
		gap,
		width: 7 * (dayWidth + gap) - gap,
		height: headingRows + maxWeekCount * (dayHeight + gap) - gap,
	});
	const layouts = [createLayout(9, 3, 1), createLayout(7, 2, 1), createLayout(5, 1, 1), createLayout(4, 1, 1)];
	return layouts.find(layout => layout.width <= width && layout.height <= height) ?? createLayout(4, 1, 0);
}

/** The dates in the month of `date`, by week from Monday. Days of other months are undefined. */
function getWeeks(date: string): (string | undefined)[][] {
	const {dayOfWeek, daysInMonth} = Temporal.PlainDate.from(date).with({day: 1});
	return Array.from({length: maxWeekCount}, (_, week) =>
		weekdayNames.map((_name, weekday) => {
			const day = week * 7 + weekday + 2 - dayOfWeek;
			return day >= 1 && day <= daysInMonth ? date.slice(0, 8) + String(day).padStart(2, '0') : undefined;
		}),
	);
}

export type CalendarOptions = {
	/** Any date in the month to show, as YYYY-MM-DD. */
	date: string;
	layout: CalendarLayout;
	/** Highlights `date`. */
	hasCursor?: boolean;
	getDayState(date: string): DayState;
};

/** The month of `date`, under its name and those of the weekdays. */
export function formatCalendar({date, layout, hasCursor, getDayState}: CalendarOptions): Line[] {
	const {width, height, dayWidth, dayHeight, gap} = layout;
	const centerText = (text: string): string => text.padStart((dayWidth + text.length) >> 1).padEnd(dayWidth);
	const joinCells = (cells: Line[]): Line => cells.map((cell, index) => [index > 0 && ' '.repeat(gap), cell]);

	function formatDay(day: string | undefined, row: number): Line {
		if (day === undefined || row >= dayHeight) return centerText('');
		const {mark, ...style} = dayStyles[getDayState(day)];
		const isSelected = hasCursor && day === date;
		const label = `${isSelected ? '▸' : ' '}${String(Number(day.slice(8))).padStart(2)}${mark}`;
		const text = centerText(row === (dayHeight - 1) >> 1 ? label : '');
		return isSelected ? {text, surface: 'focus', bold: true} : {...style, text};
	}

	return [
		fitLine({text: formatMonth(date), bold: true}, width, 'center'),
		joinCells(weekdayNames.map(name => ({text: centerText(name), tone: 'muted'}))),
		...getWeeks(date).flatMap(week =>
			Array.from({length: dayHeight + gap}, (_, row) => joinCells(week.map(day => formatDay(day, row)))),
		),
	].slice(0, height);
}

/** The date at `cell` of the lines that `formatCalendar` returns. */
export function findDate({date, layout: {dayWidth, dayHeight, gap}}: CalendarOptions, cell: Cell): string | undefined {
	const week = getWeeks(date)[Math.floor((cell.row - headingRows) / (dayHeight + gap))];
	return week?.[Math.floor(cell.column / (dayWidth + gap))];
}
