import type {DrawingSize, Scene, Sprite} from '../shared/letter-guessing/drawing.tsx';

type Parts = {
	scenery: Sprite[];
	rope: Sprite;
	hat: Sprite[];
	head: Sprite;
	body: Sprite;
	arms: Sprite[];
	raisedArms: Sprite[];
	legs: Sprite[];
	/** The crow waits on the ground, and perches on the scarecrow after a loss. */
	crow: Sprite[];
	perchedCrow: Sprite[];
	/** The distance to the ground, in pixels. */
	dropHeight: number;
};

const crowRows = ['..mm.', '..mmy', 'mmmm.', '.mm..', '.y...'];

const partsBySize: Record<DrawingSize, Parts> = {
	small: {
		scenery: [[0, 0, ['ooooooooo', 'oo', ...new Array<string>(7).fill('o'), 'gggg']]],
		rope: [8, 0, ['m', 'm']],
		hat: [],
		head: [5, 1, ['.yyyyy.', 'nnnnnnn', 'nnnnnnn', 'nnnnnnn', '.nnnnn.']],
		body: [7, 6, ['bbb', 'bbb']],
		arms: [
			[5, 6, ['.b', 'y.']],
			[10, 6, ['b.', '.y']],
		],
		raisedArms: [[4, 5, ['y.......y', '.bb...bb.']]],
		legs: [
			[6, 8, ['.c', 'yc']],
			[9, 8, ['c.', 'cy']],
		],
		crow: [],
		perchedCrow: [],
		dropHeight: 0,
	},
	large: {
		scenery: [
			[1, 1, ['oooooooooooooooo', 'oo..o', 'oo.o', 'ooo', ...new Array<string>(17).fill('oo')]],
			[0, 21, ['g.....................g.', 'g'.repeat(24), 's'.repeat(24)]],
		],
		rope: [15, 1, ['m', 'm']],
		hat: [[10, 3, ['...yyyyy...', '...rrrrr...', 'yyyyyyyyyyy']]],
		head: [11, 6, [...new Array<string>(6).fill('nnnnnnnnn'), '.nnnnnnn.']],
		body: [13, 13, ['rrrrr', 'bbrbb', 'bbbbb', 'bbbbb']],
		arms: [
			[8, 13, ['...bb', 'y.bbb', '.yb..', 'y....']],
			[18, 13, ['bb...', 'bbb.y', '..by.', '....y']],
		],
		raisedArms: [
			[8, 10, ['yy...', 'bb...', '.bb..', '..bbb']],
			[18, 10, ['...yy', '...bb', '..bb.', 'bbb..']],
		],
		legs: [
			[12, 17, ['.ccc', '.cc.', 'ooo.']],
			[15, 17, ['ccc.', '.cc.', '.ooo']],
		],
		crow: [[3, 17, crowRows]],
		perchedCrow: [[17, 2, crowRows.map(row => [...row].reverse().join(''))]],
		dropHeight: 2,
	},
};

/** A scarecrow that gains a part with each miss. At the end it stands on the ground, and cheers or cries. */
export function getScarecrowSprites({size, status, missCount, face}: Scene): Sprite[] {
	const {scenery, rope, hat, head, body, arms, raisedArms, legs, crow, perchedCrow, dropHeight} = partsBySize[size];
	const headSprites: Sprite[] = [head, [head[0] + 1, head[1] + 1, face]];
	if (status !== 'unfinished') {
		const isSolved = status === 'solved';
		const figure = [...hat, ...headSprites, body, ...(isSolved ? raisedArms : arms), ...legs];
		const droppedFigure = figure.map(([x, y, rows]): Sprite => [x, y + dropHeight, rows]);
		return [...scenery, ...droppedFigure, ...(isSolved ? crow : perchedCrow)];
	}
	const figure = [headSprites, ...[body, ...arms, ...legs].map(sprite => [sprite])].slice(0, missCount).flat();
	return [...scenery, rope, ...hat, ...figure, ...crow];
}
