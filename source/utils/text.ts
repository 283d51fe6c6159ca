// biome-ignore-all lint/suspicious/noControlCharactersInRegex: these patterns match control characters in order to remove them

/** Control sequences, strings such as a window title with their terminator, and short escapes. */
const escapeSequencePattern =
	/(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x90\x98\x9c-\x9f]*(?:\x07|\x1b\\|\x9c)|\x1b[ -/]*[0-~]/g;
const needsSanitizingPattern = /[^ -~]| {2}/;

export const lineBreak = /\r\r\n|\r\n|[\n\r\x85\u2028\u2029]/g;

/** One line of text that is safe to render: no escape sequences or invisible characters, single spaces, in NFC. */
export function sanitizeText(text: string): string {
	if (!needsSanitizingPattern.test(text)) {
		return text.trim();
	}
	// These patterns take a millisecond to compile, so they are not at module level, where every launch would load them.
	// A joiner is part of the spelling in emoji and in scripts such as Persian, so it is kept there.
	const unprintablePattern =
		/([\p{Extended_Pictographic}\p{Emoji_Modifier}\u0620-\u06d3\u0900-\u0dff](?:\uFE0F\u200D?|\u200C|\u200D))|[\p{Cc}\p{Cf}\p{Cs}\p{DI}]/gu;
	// No language stacks more than four combining marks, and more would overlap adjacent lines.
	const stackedMarksPattern = /(\p{M}{4})\p{M}+/gu;
	return text
		.replace(escapeSequencePattern, '')
		.replace(/[\t-\r\x85]/g, ' ')
		.replace(unprintablePattern, '$1')
		.replace(stackedMarksPattern, '$1')
		.replace(/\s+/g, ' ')
		.trim()
		.normalize();
}

/** Selects the fast path of functions that otherwise need Unicode tables. */
export const isPrintableAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** Letters whose stroke Unicode does not count as an accent, and those with a second lower-case form. */
const baseLetters: Record<string, string> = {ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i', ς: 'σ'};

/** Converts to lower case and removes accents, keeping the letter count: É gives e, and ß stays ß. */
export function foldLetters(text: string): string {
	if (isPrintableAscii(text)) return text.toLowerCase();
	return text
		.toLowerCase()
		.normalize('NFD')
		.replace(/[\u0300-\u036f]/g, '')
		.replace(/[øłđħıς]/g, letter => baseLetters[letter] ?? letter)
		.normalize();
}

/** Whether `text` has only letters of any script, and their combining marks. */
export const isLetters = (text: string): boolean => /^[a-z]*$/i.test(text) || /^[\p{L}\p{M}]*$/u.test(text);

/**
 * Upper case with the same letter count, so ß stays. So does Georgian, whose capitals are only for headings and
 * missing from many fonts.
 */
export function formatUpperCase(text: string): string {
	if (isPrintableAscii(text)) return text.toUpperCase();
	return text
		.replace(/[^\u10d0-\u10ff]/gu, letter => (letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter))
		.normalize();
}

/** Quotes user input for an error message, sanitized and truncated. */
export const quoteText = (text: string): string => `"${sanitizeText(text).slice(0, 60)}"`;
