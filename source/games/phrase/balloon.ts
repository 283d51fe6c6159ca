import type {DrawingSize, Scene, Sprite} from '../shared/letter-guessing/drawing.tsx';

type Parts = {
	scenery: Sprite[];
	/** The balloon's center pixel. */
	center: {x: number; y: number};
	minRadius: number;
	maxRadius: number;
	/** The position of the face after the burst. */
	fallenFace: {x: number; y: number};
	debris: Sprite[];
};

const cactusRows = [
	'...rr.',
	'...gg.',
	'..mgg.',
	'...ggm',
	'..mgg.',
	'...gg.',
	'...ggm',
	'.g.gg.',
	'mg.gg.',
	'.gggg.',
	'...ggm',
	'...gg.',
];

const partsBySize: Record<DrawingSize, Parts> = {
	small: {
		scenery: [
			[10, 2, ['..r', '.gg', 'mgg', '.gg', 'mgg', '.gg', '.oo', '.oo']],
			[4, 7, ['m', 'm', 'm']],
		],
		center: {x: 4, y: 4},
		minRadius: 3.25,
		maxRadius: 5.85,
		fallenFace: {x: 2, y: 6},
		debris: [
			[0, 0, ['.y..y..y.', '..y...y..', 'y.......y', '', '', '.y.yyy.y.', ...new Array<string>(4).fill('.yyyyyyy.')]],
		],
	},
	large: {
		scenery: [
			[18, 7, [...cactusRows, '..oooo', '..oooo', '...oo.']],
			[9, 14, ['.m', '.m', '.m', 'm.', 'm.', '.m', '.m', '.m']],
			[0, 22, ['g'.repeat(24), 's'.repeat(24)]],
		],
		center: {x: 10, y: 9},
		minRadius: 5.3,
		maxRadius: 10.2,
		fallenFace: {x: 7, y: 16},
		debris: [
			[2, 1, ['..yy....y....yy..', '...y....y....y...', '']],
			[2, 4, ['rrr..rrr.rrr..r', 'r.r..r.r.r.r..r', 'rrr..r.r.rrr..r', 'r....r.r.r.....', 'r....rrr.r....r']],
			[2, 10, ['yy.............yy', '...y.........y...']],
			[4, 13, ['..y...y...y..', '..yy.yyy.yy..', ...new Array<string>(6).fill('.yyyyyyyyyyy.'), 'yyyyyyyyyyyyy']],
		],
	},
};

/** A disk with a highlight, and a knot below it. */
function createBalloon({x, y}: Parts['center'], radius: number): Sprite[] {
	const extent = Math.floor(radius);
	const offsets = Array.from({length: 2 * extent + 1}, (_, index) => index - extent);
	const isHighlight = (dx: number, dy: number): boolean =>
		Math.hypot(dx + radius * 0.55, dy + radius * 0.55) < radius * 0.13;
	const rows = offsets.map(dy =>
		offsets.map(dx => (Math.hypot(dx, dy) > radius ? '.' : isHighlight(dx, dy) ? 'n' : 'y')).join(''),
	);
	return [
		[x - extent, y - extent, rows],
		[x - 1, y + extent + 1, ['ooo']],
	];
}

/** A balloon that swells towards a cactus with each miss, and bursts after the last life. */
export function getBalloonSprites({size, status, lossRatio, face}: Scene): Sprite[] {
	const {scenery, center, minRadius, maxRadius, fallenFace, debris} = partsBySize[size];
	if (status === 'failed') return [...scenery, ...debris, [fallenFace.x, fallenFace.y, face]];
	const balloon = createBalloon(center, minRadius + (maxRadius - minRadius) * lossRatio);
	return [...scenery, ...balloon, [center.x - ((face[0]?.length ?? 0) >> 1), center.y - (face.length >> 1), face]];
}
