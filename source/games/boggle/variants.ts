export type VariantName = 'sprint' | 'classic' | 'big';

export const parseVariantName = (name: string | undefined): VariantName =>
	name === 'classic' || name === 'big' ? name : 'sprint';

/** The dice and the levels' word counts depend on the language: see `Language.boards`. */
export type Variant = {
	name: VariantName;
	/** The number of rows, and of columns. */
	boardSize: number;
	seconds: number;
	minWordLength: number;
	/** Whether q is the Qu tile, which counts as two letters. */
	hasQu: boolean;
	getPoints(length: number): number;
};

function getSprintPoints(length: number): number {
	return length <= 5 ? 2 ** (length - 3) : 3 + Math.floor(length / 2);
}

const officialPointsByLength = [0, 0, 0, 1, 1, 2, 3, 5];

function getOfficialPoints(length: number): number {
	return officialPointsByLength[length] ?? 11;
}

export const variants: Record<VariantName, Variant> = {
	sprint: {
		name: 'sprint',
		boardSize: 4,
		seconds: 60,
		minWordLength: 3,
		hasQu: false,
		getPoints: getSprintPoints,
	},
	classic: {
		name: 'classic',
		boardSize: 4,
		seconds: 180,
		minWordLength: 3,
		hasQu: true,
		getPoints: getOfficialPoints,
	},
	big: {
		name: 'big',
		boardSize: 5,
		seconds: 180,
		minWordLength: 4,
		hasQu: true,
		getPoints: getOfficialPoints,
	},
};
