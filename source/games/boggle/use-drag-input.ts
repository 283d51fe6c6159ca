import {useRef} from 'react';
import {areNeighbors} from './grid.ts';
import type {WordInput} from './use-word-input.ts';

type DragInput = {
	/** The button is pressed on `tile`. */
	start(tile: number): void;
	/** The pointer is dragged over `tile`. Returns whether the word changed. */
	extend(tile: number): boolean;
	/** Returns whether the drag traced a word, which should then be submitted. */
	end(): boolean;
};

/** A drag continues the current word if it starts on or next to its last tile, and otherwise starts a new word. */
export function useDragInput(boardSize: number, {path, setPath}: WordInput): DragInput {
	const drag = useRef({tiles: [] as number[], hasMoved: false});
	const canAppend = (tiles: number[], tile: number): boolean =>
		tiles.length > 0 && !tiles.includes(tile) && areNeighbors(boardSize, tiles.at(-1) ?? tile, tile);

	return {
		start(tile) {
			const tiles = tile === path.at(-1) ? path : canAppend(path, tile) ? [...path, tile] : [tile];
			drag.current = {tiles, hasMoved: false};
		},
		extend(tile) {
			const {tiles} = drag.current;
			const isBacktracking = tile === tiles.at(-2);
			if (!isBacktracking && !canAppend(tiles, tile)) return false;
			drag.current = {tiles: isBacktracking ? tiles.slice(0, -1) : [...tiles, tile], hasMoved: true};
			setPath(drag.current.tiles);
			return true;
		},
		end() {
			const {tiles, hasMoved} = drag.current;
			drag.current = {tiles: [], hasMoved: false};
			return hasMoved && tiles.length > 1;
		},
	};
}
