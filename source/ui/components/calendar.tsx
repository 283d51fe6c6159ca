import type {ReactNode} from 'react';
import {type CalendarOptions, findDate, formatCalendar} from '../calendar.ts';
import type {Cell} from '../keymap.ts';
import {Lines} from './lines.tsx';

export function Calendar({onClick, ...options}: CalendarOptions & {onClick?(date: string): void}): ReactNode {
	function handleClick(cell: Cell): void {
		const date = findDate(options, cell);
		if (date) onClick?.(date);
	}

	return <Lines lines={formatCalendar(options)} width={options.layout.width} onClick={onClick && handleClick} />;
}
