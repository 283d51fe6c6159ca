import type {Language} from '../../dictionary/language.ts';
import type {Level} from '../../engine/rules.ts';

/** For each of `Language.letterTiers`. Every rack has `drawCount` letters of each, so all have the same total value. */
const tierConfigs = [
	{value: 1, drawCount: 1},
	{value: 2, drawCount: 3},
	{value: 3, drawCount: 2},
	{value: 4, drawCount: 1},
	{value: 6, drawCount: 1},
];

export function getLetterGroups({letterTiers}: Language): {letters: string; value: number; drawCount: number}[] {
	return tierConfigs.map((config, index) => ({...config, letters: letterTiers[index] ?? ''}));
}

export function getLetterValue(letter: string, {letterTiers}: Language): number {
	return tierConfigs[letterTiers.findIndex(letters => letters.includes(letter))]?.value ?? 0;
}

/** A rack is redrawn unless its best common word scores within this range, so that all turns are equally hard. */
export const bestPointsRange = {min: 17, max: 19};

/** A large room has fewer turns, because each player waits longer between them. */
export const turnsPerPlayer = {standard: 5, largeRoom: 3};
export const minLargeRoomSize = 4;

export const turnSeconds: Record<Level, number> = {easy: 90, medium: 60, hard: 30};
