/** A narrower row might not cover its placeholder, and costs Ink no more than one. */
const minRowWidth = 8;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a placeholder is an index in concealed text (SGR 8)
const placeholderPattern = /\x1b\[8m(\d+)\x1b\[28m( *)/g;

/** `width` is in cells. */
export type MeasuredRow = {text: string; width: number};

/**
 * Ink processes every character of every frame, changed or not. A row that is already styled therefore passes through
 * Ink as a short placeholder, which marks its position in the frame. Nothing else may be drawn on the row's cells.
 */
export type RowPlaceholders = {
	/** For Ink's `Transform`. */
	createPlaceholder(row: MeasuredRow): string;
	/** Replaces the placeholders in `frame` with their rows, and forgets them. */
	expandPlaceholders(frame: string): string;
};

export function createRowPlaceholders(): RowPlaceholders {
	const rows: MeasuredRow[] = [];

	function expandPlaceholder(_match: string, index: string, spaces: string): string {
		const {text = '', width = 0} = rows[Number(index)] ?? {};
		return text + spaces.slice(width - index.length);
	}

	return {
		createPlaceholder: row => (row.width < minRowWidth ? row.text : `\x1b[8m${rows.push(row) - 1}\x1b[28m`),
		expandPlaceholders(frame) {
			const expandedFrame = frame.replace(placeholderPattern, expandPlaceholder);
			rows.length = 0;
			return expandedFrame;
		},
	};
}
