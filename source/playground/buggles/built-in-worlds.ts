import type {WorldName} from './constants.ts';
import {parseWorld} from './parse-world.ts';
import type {NamedWorld, World} from './world.ts';

/** The smallest window shows the whole of a world of up to 12 columns and 7 rows. */
const worldTexts: Record<WorldName, string> = {
	stairs: `
.........
.........
........o
......o..
....o..##
..o..####
>..######`,
	bakery: `
.oo.o..o.
#########
>oo.o..o.
#########
.oo.o..o.`,
	harvest: `
..o...o..
.........
>o.ooo.o.
.........
.o..o....`,
	stripes: `
...........
>.o..o.o.o.
...........`,
	spiral: `
o.......o
.o.....o.
..o...o..
..o..#...
.o....o..
o......o.
>.......o`,
	loop: `
...o.o...
.........
o.......o
.........
...o....o
.........
o>...o...`,
	meadow: `
.........
..o...o..
.........
....o....
.........
..o...o..
>........`,
};

export function parseBuiltInWorld(name: string, text: string): World {
	const parsed = parseWorld(text);
	if (!parsed.ok) throw new Error(`The text of world "${name}" is invalid: ${parsed.error.message}`);
	return parsed.value;
}

export const getBuiltInWorld = (name: WorldName): NamedWorld => ({
	name,
	world: parseBuiltInWorld(name, worldTexts[name]),
});
