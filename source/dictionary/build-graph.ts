import {
	alphabet,
	createLetterIndexer,
	createWordGraph,
	edgeSize,
	endOfWordBit,
	maxAlphabetSize,
	rootEdge,
	type WordGraph,
} from './word-graph.ts';

/** A node on the path of the previous word. The first `length` numbers of `edges` are its outgoing edges so far. */
type PendingNode = {mask: number; endBit: number; wordCount: number; edges: number[]; length: number};

const createNode = (): PendingNode => ({mask: 0, endBit: 0, wordCount: 0, edges: [], length: 0});

/** Sorts in the order of `letters`. The default comparison is much faster, and is enough if that is code unit order. */
export function sortWords(words: readonly string[], letters: string): string[] {
	const sorted = words.toSorted();
	if (letters === [...letters].sort().join('')) return sorted;
	const getLetterIndex = createLetterIndexer(letters);
	return sorted.sort((a, b) => {
		let position = 0;
		while (position < a.length && a[position] === b[position]) position++;
		return getLetterIndex(a, position) - getLetterIndex(b, position);
	});
}

/** `words` contain only `letters`. They may be in any order and may repeat. */
export function buildGraph(words: readonly string[], letters = alphabet): WordGraph {
	if (letters.length > maxAlphabetSize)
		throw new RangeError(`letters has length ${letters.length}, but the maximum is ${maxAlphabetSize}`);
	const getLetterIndex = createLetterIndexer(letters);
	let edges = new Int32Array(1 << 16);
	let usedLength = edgeSize;
	const offsetsByHash = new Map<number, number>();

	/** Returns the offset of the node's edges. Equal nodes are stored once; a hash collision only wastes space. */
	function storeNode(node: PendingNode): number {
		let hash = 0;
		for (let index = 0; index < node.length; index++) {
			hash = Math.imul(hash ^ (hash >>> 15) ^ (node.edges[index] as number), 0x2c1b3c6d);
		}
		const existingOffset = offsetsByHash.get(hash >> 2);
		if (existingOffset !== undefined && matchesStoredNode(node, existingOffset)) return existingOffset;

		if (usedLength + node.length > edges.length) {
			const resized = new Int32Array(edges.length * 2);
			resized.set(edges);
			edges = resized;
		}
		const offset = usedLength;
		for (let index = 0; index < node.length; index++) edges[usedLength++] = node.edges[index] as number;
		offsetsByHash.set(hash >> 2, offset);
		return offset;
	}

	function matchesStoredNode(node: PendingNode, offset: number): boolean {
		for (let index = 0; index < node.length; index++) if (edges[offset + index] !== node.edges[index]) return false;
		return offset + node.length <= usedLength;
	}

	const rootNode = createNode();
	const path = [rootNode];
	let previousWord = '';

	/** Stores the nodes deeper than `prefixLength`. Words are sorted, so no later word passes through them. */
	function finalizeNodes(prefixLength: number): void {
		for (let depth = previousWord.length; depth > prefixLength; depth--) {
			const node = path[depth] as PendingNode;
			const parent = path[depth - 1] as PendingNode;
			parent.mask |= 1 << getLetterIndex(previousWord, depth - 1);
			parent.edges[parent.length++] = node.mask;
			parent.edges[parent.length++] = storeNode(node);
			parent.edges[parent.length++] = parent.wordCount | node.endBit;
			parent.wordCount += node.wordCount;
			node.mask = node.endBit = node.wordCount = node.length = 0;
		}
	}

	for (const word of sortWords(words, letters)) {
		let prefixLength = 0;
		while (
			prefixLength < previousWord.length &&
			previousWord.charCodeAt(prefixLength) === word.charCodeAt(prefixLength)
		) {
			prefixLength++;
		}
		finalizeNodes(prefixLength);
		while (path.length <= word.length) path.push(createNode());
		const lastNode = path[word.length] as PendingNode;
		lastNode.endBit = endOfWordBit;
		lastNode.wordCount = 1;
		previousWord = word;
	}
	finalizeNodes(0);

	const rootOffset = storeNode(rootNode);
	edges.set([rootNode.mask, rootOffset, rootNode.wordCount], rootEdge);
	return createWordGraph(edges.slice(0, usedLength), letters);
}
