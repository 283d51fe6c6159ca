import type {ReactNode} from 'react';
import {type Line, spreadLine, styleLine} from '../line.ts';
import {Lines} from './lines.tsx';

export type RosterRow = {name: string; detail: Line; isActive?: boolean};

/** One row per player: `name` on the left, `detail` on the right. Rows beyond `height` are replaced by their count. */
export function Roster({rows, width, height}: {rows: RosterRow[]; width: number; height: number}): ReactNode {
	const visibleRows = rows.length > height ? rows.slice(0, height - 1) : rows;
	const lines = visibleRows.map(({name, detail, isActive}): Line => {
		const line = spreadLine(`${isActive ? '▸' : ' '} ${name}`, detail, width);
		return isActive ? styleLine(line, {tone: 'accent', bold: true}) : line;
	});
	const hiddenCount = rows.length - visibleRows.length;
	if (hiddenCount > 0) lines.push({text: `  and ${hiddenCount} more`, tone: 'muted'});
	return <Lines lines={lines} width={width} height={height} />;
}
