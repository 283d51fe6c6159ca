/** The default world of each built-in kind of buggle. */
export const defaultWorldNames = {
	knight: 'stairs',
	toggle: 'bakery',
	counting: 'harvest',
	painting: 'stripes',
	wandering: 'spiral',
} as const;

export type KindName = keyof typeof defaultWorldNames;
export const kindNames = Object.keys(defaultWorldNames) as KindName[];

export const worldNames = [...Object.values(defaultWorldNames), 'loop', 'meadow'] as const;
export type WorldName = (typeof worldNames)[number];

/** The maximum number of rows, and of columns. */
export const maxWorldSize = 1000;
/** Stops a run that has no tick count. */
export const defaultTickLimit = 10_000_000;
export const maxTicks = 100_000_000;
