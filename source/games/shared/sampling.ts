/** `count` evenly spaced `items`, or `items` itself if it has no more. */
export function sampleEvenly<Item>(items: readonly Item[], count: number): readonly Item[] {
	if (items.length <= count) return items;
	return Array.from({length: count}, (_, index) => items[Math.floor((index * items.length) / count)] as Item);
}
