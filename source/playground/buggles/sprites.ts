import type {Heading} from './world.ts';

/** Square, with one character per pixel. "." is transparent. */
export type Sprite = readonly string[];

const parseSprite = (text: string): Sprite => text.trim().split(/\s+/);

/** From the largest. A buggle faces north, and has a shell (s), black (k) and white (w). A bagel has crust (c) and dough (d). */
const spriteSets = [
	{
		buggle: parseSprite(`
			...k....k...
			....kkkk....
			...wwkkww...
			k..wkkkkw..k
			.kssssssssk.
			..swssssks..
			kksssksssskk
			..ssssssss..
			..skssskss..
			.kssssssssk.
			k..ssksss..k
			....ssss....`),
		bagel: parseSprite(`
			............
			....dddd....
			..dddwdddd..
			..dwddddwd..
			.dddccccddd.
			.dddc..cdwd.
			.dwd....ddd.
			.cddd..dddc.
			..dddwdddd..
			..ccddddcc..
			....cccc....
			............`),
	},
	{
		buggle: parseSprite(`
			..k..k..
			..kkkk..
			.kwkkwk.
			.ssssss.
			kskssksk
			.ssssss.
			ksskkssk
			..ssss..`),
		bagel: parseSprite(`
			........
			..dddd..
			.dddddd.
			.dd..dd.
			.dd..dd.
			.cddddc.
			..cccc..
			........`),
	},
	{
		buggle: parseSprite('..kk.. .wkkw. ssssss skssks ssssss .ssss.'),
		bagel: parseSprite('...... ..dd.. .d..d. .d..d. ..cc.. ......'),
	},
];

/** The largest sprites that fit a cell of `size` pixels, with their integer scale. */
export function fitSprites(size: number): {buggle: Sprite; bagel: Sprite; scale: number} | undefined {
	const sprites = spriteSets.find(({bagel}) => bagel.length <= size);
	return sprites && {...sprites, scale: Math.floor(size / sprites.bagel.length)};
}

const quarterTurns: Record<Heading, number> = {north: 0, east: 1, south: 2, west: 3};

/** Turns `sprite`, which faces north, to `heading`. */
export function rotateSprite(sprite: Sprite, heading: Heading): Sprite {
	let rotated = sprite;
	for (let turn = 0; turn < quarterTurns[heading]; turn++) {
		const bottomUp = rotated.toReversed();
		rotated = bottomUp.map((_, column) => bottomUp.map(row => row[column]).join(''));
	}
	return rotated;
}
