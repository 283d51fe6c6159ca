import {stripVTControlCharacters} from 'node:util';
import {expect, test} from 'vitest';
import {languages} from '../../source/dictionary/languages.ts';
import {createTiles, TilePhrase, turnTiles} from '../../source/ui/components/tile-grid.tsx';
import {createBitmap} from '../../source/ui/drawing/block-font.ts';
import {serializeCanvas} from '../../source/ui/drawing/canvas.ts';
import {glyphs} from '../../source/ui/drawing/glyphs.ts';
import {getTileCanvas} from '../../source/ui/drawing/tile.ts';
import {themes} from '../../source/ui/palettes.ts';
import {getTheme} from '../../source/ui/theme.ts';
import {findTile, fitPhrase, fitTiles, tileSizes} from '../../source/ui/tile-layout.ts';
import {renderComponent} from './render.tsx';

const states = ['neutral', 'selected', 'head', 'correct', 'present', 'absent', 'wrong', 'dimmed'];
const createArea = (width: number, height: number, hasBlockText = true) => ({width, height, hasBlockText});
const drawTile = (theme, size, tile) => serializeCanvas(getTileCanvas(theme, size, tile)).join('\n');
const markedSizes = tileSizes.filter(({width}) => width >= 3);

test.for([
	{colorCount: 0, unicode: true},
	{colorCount: 256, unicode: false},
])('with %o, text alone distinguishes the states of a tile and its cursor', capabilities => {
	const theme = getTheme('default', capabilities);
	const tiles = [
		...states.map(state => ({text: 'A', state})),
		{text: '', state: 'empty'},
		{text: 'A', hasCursor: true},
	];
	for (const size of markedSizes) {
		const texts = tiles.map(tile => stripVTControlCharacters(drawTile(theme, size, tile)));
		expect(new Set(texts).size, texts.join('\n')).toBe(tiles.length);
	}
});

test.for(Object.keys(themes))('the %s theme distinguishes the results of a guess in 16 and 256 colors', name => {
	for (const colorCount of [16, 256]) {
		const {surfaces} = getTheme(name, {colorCount, unicode: true});
		const fills = ['neutral', 'correct', 'present', 'absent', 'wrong'].map(state => surfaces[state][1]);
		expect(new Set(fills).size).toBe(fills.length);
		expect(Math.max(...Object.values(surfaces).flat())).toBeLessThan(colorCount);
	}
});

test('only the colour-blind theme marks solid tiles', () => {
	const drawCorrectTile = name =>
		drawTile(getTheme(name, {colorCount: 256, unicode: true}), markedSizes.at(-1), {text: 'A', state: 'correct'});
	expect(['default', 'colour-blind'].map(drawCorrectTile).map(stripVTControlCharacters)).toEqual([' A ', '[A]']);
});

test.for([256, 0])('with %i colors, every letter of every alphabet has a distinct tile at every size', colorCount => {
	const theme = getTheme('default', {colorCount, unicode: true});
	const letters = [...new Set(Object.values(languages).flatMap(({alphabet}) => [...alphabet.toUpperCase()]))];
	for (const size of tileSizes) {
		const groups = Map.groupBy(letters, text => drawTile(theme, size, {text}));
		expect([...groups.values()].filter(group => group.length > 1)).toEqual([]);
	}
});

test('every glyph is a distinct rectangle of six rows', () => {
	for (const glyph of Object.values(glyphs))
		expect(glyph).toMatch(new RegExp(`^([.#]{${glyph.indexOf(' ')}}( |$)){6}$`));
	expect(new Set(Object.values(glyphs)).size).toBe(Object.keys(glyphs).length);
});

test('accents are composed above or below a glyph, and a letter without a glyph is plain text', () => {
	expect(createBitmap('Ñ', 1).rows).toEqual(['#####', '.....', ...createBitmap('N', 1).rows]);
	expect(createBitmap('Ç', 1).rows).toEqual([...createBitmap('C', 1).rows, '..#..']);
	const theme = getTheme('default', {colorCount: 256, unicode: true});
	expect(drawTile(theme, tileSizes[0], {text: 'Ա'})).toContain('Ա');
	expect(drawTile(theme, tileSizes[0], {text: 'Ł'})).not.toContain('Ł');
});

test('an accented capital is a block letter in every solid tile that has them', () => {
	const theme = getTheme('default', {colorCount: 256, unicode: true});
	for (const size of tileSizes.filter(({fontScale}) => fontScale))
		expect(drawTile(theme, size, {text: 'Ñ'})).not.toContain('Ñ');
});

test('every Greek, Russian and Ukrainian capital has a bitmap', () => {
	const capitals = [...'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐ'];
	expect(capitals.filter(capital => !createBitmap(capital, 1))).toEqual([]);
});

test('fitTiles returns the largest size that fits, with block letters only where they are allowed', () => {
	expect(fitTiles(createArea(50, 23), 4, 4)).toMatchObject({width: 50, height: 23, size: {fontScale: 1}});
	expect(fitTiles(createArea(49, 23), 4, 4).size.width).toBe(9);
	expect(fitTiles(createArea(49, 23), 4, 4, 'Qu').size.width).toBe(7);
	expect(fitTiles(createArea(200, 60, false), 4, 4)).toMatchObject({width: 34, height: 15});
});

test('fitPhrase breaks a word only if no size can hold it', () => {
	expect(fitPhrase(createArea(11, 3), [...'THE CAT']).lines).toEqual([
		[0, 1, 2],
		[4, 5, 6],
	]);
	expect(fitPhrase(createArea(3, 3), [...'HORSE']).lines).toEqual([
		[0, 1, 2],
		[3, 4],
	]);
});

test('a phrase that cannot fit shows the page of its focused tile, and clicks report indexes', async () => {
	const clicks = [];
	const app = await renderComponent(
		<TilePhrase
			tiles={createTiles('ONE TWO SIX')}
			area={createArea(4, 1)}
			align="left"
			focusIndex={9}
			onClick={index => clicks.push(index)}
		/>,
	);
	expect(await app.click('X')).toBe('SIX');
	expect(clicks).toEqual([10]);
});

test('findTile accounts for the indent of a shorter row', () => {
	const {size} = fitTiles(createArea(11, 2), 3, 2);
	expect(findTile(size, [3, 2], {row: 1, column: 3})).toEqual({row: 1, column: 0, isNearCenter: true});
	expect(findTile(size, [3, 2], {row: 1, column: 0})).toBeUndefined();
});

test('turning tiles hide their state until their frame has passed', () => {
	const tiles = createTiles('ABC', 'correct');
	expect(turnTiles(tiles, 1)).toEqual([tiles[0], {text: 'B', isTurning: true}, {text: 'C', isTurning: false}]);
	expect(turnTiles(tiles, undefined)).toEqual(tiles);
});
