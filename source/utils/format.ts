/** "1 word", "2 words". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
	return `${count} ${count === 1 ? singular : plural}`;
}

export const formatEntryCount = (count: number): string => formatCount(count, 'entry', 'entries');

export function capitalize(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b or c". */
export function formatList(items: readonly string[], conjunction: 'and' | 'or'): string {
	return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** "U+00A0", for a character that cannot be displayed. */
export function formatCodePoint(character: string): string {
	return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** "1,500". `toLocaleString` takes many milliseconds to load its locale data on the first call. */
export function formatNumber(count: number): string {
	return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1:05". */
export function formatDuration(seconds: number): string {
	return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
