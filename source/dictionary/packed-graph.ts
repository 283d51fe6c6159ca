import {
	createWordGraph,
	edgeSize,
	endOfWordBit,
	getFirstLetterIndex,
	isEndOfWord,
	maxAlphabetSize,
	maxWordLength,
	rootEdge,
	type WordGraph,
} from './word-graph.ts';

/**
 * A graph's masks, offsets and ranks compress badly, so this format omits them. After the edge count and the shared
 * node count, it lists the nodes in post-order. A node is a byte with its child count and `nodeFlags`, then its edges.
 * An edge is a byte with its letter index and a tag. Tag 0 pops the child from a stack of the nodes read so far. Any
 * other tag, less one, and the next two bytes are the index of a shared node.
 */
const headerSize = 8;
const tagShift = 5;
const nodeFlags = {endOfWord: 64, shared: 128};
const maxSharedNodeCount = ((256 >> tagShift) - 1) << 16;

export function packGraph({edges}: WordGraph): Buffer {
	const getNodeKey = (edge: number): string => `${edges[edge]} ${edges[edge + 1]} ${isEndOfWord(edges, edge)}`;
	function getChildren(edge: number): {child: number; letterIndex: number}[] {
		const children = [];
		for (let mask = edges[edge] as number; mask !== 0; mask &= mask - 1) {
			const child: number = (edges[edge + 1] as number) + children.length * edgeSize;
			children.push({child, letterIndex: getFirstLetterIndex(mask)});
		}
		return children;
	}

	const parentCounts = new Map<string, number>();
	function countParents(edge: number): void {
		const key = getNodeKey(edge);
		const parentCount = parentCounts.get(key) ?? 0;
		parentCounts.set(key, parentCount + 1);
		if (parentCount === 0) for (const {child} of getChildren(edge)) countParents(child);
	}
	countParents(rootEdge);

	const bytes: number[] = [];
	const sharedIndexes = new Map<string, number>();
	let edgeCount = 1;
	function writeNode(edge: number): void {
		const children = getChildren(edge);
		// Children are written last to first, so that they are popped first to last.
		const encodedEdges = children.toReversed().map(({child, letterIndex}) => {
			const index = sharedIndexes.get(getNodeKey(child));
			if (index !== undefined)
				return [letterIndex | ((1 + (index >> 16)) << tagShift), (index >> 8) & 255, index & 255];
			writeNode(child);
			return [letterIndex];
		});
		const key = getNodeKey(edge);
		const isShared = parentCounts.get(key) !== 1;
		const flags = (isEndOfWord(edges, edge) ? nodeFlags.endOfWord : 0) | (isShared ? nodeFlags.shared : 0);
		bytes.push(children.length | flags, ...encodedEdges.reverse().flat());
		edgeCount += children.length;
		if (isShared) sharedIndexes.set(key, sharedIndexes.size);
	}
	writeNode(rootEdge);
	if (sharedIndexes.size > maxSharedNodeCount)
		throw new RangeError(`The graph has ${sharedIndexes.size} shared nodes, but the maximum is ${maxSharedNodeCount}`);

	const header = Buffer.alloc(headerSize);
	header.writeUInt32LE(edgeCount, 0);
	header.writeUInt32LE(sharedIndexes.size, 4);
	return Buffer.concat([header, Buffer.from(bytes)]);
}

/** One loop over local variables, which V8 optimizes sooner than a recursive function. It delays the first frame. */
export function unpackGraph(bytes: Buffer, alphabet: string): WordGraph {
	const edges = new Int32Array(bytes.readUInt32LE(0) * edgeSize);
	const stackStart = bytes.readUInt32LE(4) * edgeSize;
	/** The shared nodes, then the stack. A node has the same fields as an edge, with its word count instead of a rank. */
	const nodes = new Int32Array(stackStart + maxWordLength * maxAlphabetSize * edgeSize);
	let sharedEnd = 0;
	let stackEnd = stackStart;
	let edge = edgeSize;
	for (let position = headerSize; position < bytes.length;) {
		const header = bytes[position++] as number;
		const start = edge;
		const isWord = (header & nodeFlags.endOfWord) !== 0;
		let mask = 0;
		let wordCount = isWord ? 1 : 0;
		for (const end = start + (header & (nodeFlags.endOfWord - 1)) * edgeSize; edge < end; edge += edgeSize) {
			const label = bytes[position++] as number;
			const tag = label >> tagShift;
			if (tag === 0) stackEnd -= edgeSize;
			const child =
				tag === 0
					? stackEnd
					: (((tag - 1) << 16) | ((bytes[position++] as number) << 8) | (bytes[position++] as number)) * edgeSize;
			const childCount = nodes[child + 2] as number;
			edges[edge] = nodes[child] as number;
			edges[edge + 1] = nodes[child + 1] as number;
			edges[edge + 2] = wordCount | (childCount & endOfWordBit);
			wordCount += childCount & ~endOfWordBit;
			mask |= 1 << (label & ((1 << tagShift) - 1));
		}
		if (isWord) wordCount |= endOfWordBit;
		nodes[stackEnd++] = mask;
		nodes[stackEnd++] = start;
		nodes[stackEnd++] = wordCount;
		if (header & nodeFlags.shared) {
			nodes[sharedEnd++] = mask;
			nodes[sharedEnd++] = start;
			nodes[sharedEnd++] = wordCount;
		}
	}
	edges.set(nodes.subarray(stackStart, stackEnd), rootEdge);
	return createWordGraph(edges, alphabet);
}
