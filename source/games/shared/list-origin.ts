import type {MatchConfig, PuzzleContext} from '../../engine/rules.ts';
import {isBuiltInList} from '../../word-lists/built-in-lists.ts';

/** Where a puzzle's secrets came from. It is part of the stored puzzle. */
export type ListOrigin = {
	usesList: boolean;
	/** Defined only in a room. */
	isListBuiltIn?: boolean;
};

export function getListOrigin({inRoom}: MatchConfig, {list, builtInLists}: PuzzleContext): ListOrigin {
	return {usesList: list !== undefined, ...(inRoom && list && {isListBuiltIn: isBuiltInList(list, builtInLists)})};
}

/** A host knows their own list, so they watch a race on it, unless nobody else is there. */
export function getRacingSeats({players, inRoom}: MatchConfig, {usesList, isListBuiltIn}: ListOrigin): number[] {
	const isHostWatching = inRoom && usesList && !isListBuiltIn && players.length > 1;
	return [...players.keys()].slice(Number(isHostWatching));
}
