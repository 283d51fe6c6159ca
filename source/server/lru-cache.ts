/** Returns a function that memoizes `createValue`. Evicts the least recently used value beyond `maxEntryCount`. */
export function createLruCache<Value>(
	maxEntryCount: number,
	createValue: (key: string) => Value,
): (key: string) => Value {
	const values = new Map<string, Value>();
	return key => {
		const value = values.getOrInsertComputed(key, createValue);
		// Reinserting keeps the map in order of last use.
		values.delete(key);
		values.set(key, value);
		const [oldestKey = key] = values.keys();
		if (values.size > maxEntryCount) values.delete(oldestKey);
		return value;
	};
}
