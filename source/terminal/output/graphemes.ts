/** Latin letters, punctuation, arrows, borders, blocks and the like: each is a grapheme by itself, one cell wide. */
const singleCellPattern =
	/^[ -~\u00a0-\u00ac\u00ae-\u02ff\u2010-\u2027\u2039\u203a\u2070\u2074-\u2079\u2190-\u21ff\u2500-\u25fc\u2605\u2665\u2713\u2717\u2800-\u28ff]*$/;

let segmenter: Intl.Segmenter | undefined;

export function isSingleCellText(text: string): boolean {
	return singleCellPattern.test(text);
}

/** Avoids `Intl.Segmenter` where possible, because it is slow to construct and to run. */
export function splitGraphemes(text: string): string[] {
	if (isSingleCellText(text)) return text.split('');
	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({segment}) => segment);
}
