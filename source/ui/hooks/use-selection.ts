import {useState} from 'react';
import {clampIndex, type KeyBinding} from '../keymap.ts';

export type Selection = {index: number; select(index: number): void; binding: KeyBinding};

type SelectionOptions = {
	/** What the arrows do, for the footer. */
	hintText: string;
	/** The number of rows that PgUp and PgDn move. */
	pageSize?: number;
	initialIndex?: number;
	/** False for rows that are skipped, such as headings. */
	canSelect?(index: number): boolean;
};

/** The index that is selected after pressing `key` at `index`. */
export function getNextIndex(key: string, index: number, itemCount: number, pageSize: number): number {
	const offsets: Record<string, number> = {
		up: -1,
		down: 1,
		pageup: -pageSize,
		pagedown: pageSize,
		home: -itemCount,
		end: itemCount,
	};
	return clampIndex(index + (offsets[key] ?? 0), itemCount);
}

export const listKeys = ['down', 'up', 'pageup', 'pagedown', 'home', 'end'];

export function useSelection(itemCount: number, options: SelectionOptions): Selection {
	const {hintText, pageSize = itemCount, initialIndex = 0, canSelect = () => true} = options;
	const [requestedIndex, select] = useState(initialIndex);

	function findSelectable(targetIndex: number, direction: number): number | undefined {
		for (let row = targetIndex; row >= 0 && row < itemCount; row += direction) if (canSelect(row)) return row;
		return undefined;
	}
	const findNearestSelectable = (targetIndex: number, direction: number): number =>
		findSelectable(targetIndex, direction) ?? findSelectable(targetIndex, -direction) ?? 0;
	const index = findNearestSelectable(clampIndex(requestedIndex, itemCount), 1);

	function moveSelection(key: string): void {
		const targetIndex = getNextIndex(key, index, itemCount, pageSize);
		select(findNearestSelectable(targetIndex, targetIndex < index ? -1 : 1));
	}

	return {index, select, binding: {keys: listKeys, hint: ['↑↓', hintText], handler: moveSelection}};
}
