import type {Drawing, PictureStyle} from '../../ui/components/picture.tsx';
import type {Rectangle} from '../../ui/drawing/canvas.ts';
import type {Pigment} from '../../ui/palettes.ts';
import {fitSprites, rotateSprite, type Sprite} from './sprites.ts';
import {bagelBit, type Color, getPaintColor, type Heading, wallBit} from './world.ts';

export type CellContent = {
	cell: number;
	/** The floor is a checkerboard. */
	isDark: boolean;
	buggle: {heading: Heading; color: Color} | undefined;
	hasCursor: boolean;
};

const arrows: Record<Heading, string> = {north: '▲', east: '►', south: '▼', west: '◄'};
const spriteColors: Record<string, Pigment> = {k: 'black', w: 'white', c: 'brown', d: 'amber'};

function getFloorColor({cell, isDark}: CellContent): Pigment {
	const paintColor = getPaintColor(cell);
	if (cell & wallBit) return 'brick';
	return paintColor ? `light-${paintColor}` : isDark ? 'sand' : 'cream';
}

/** Parentheses mark a buggle on a bagel, and square brackets mark the cursor. */
function drawTextCell(drawing: Drawing, content: CellContent, box: Rectangle, isSolid: boolean): void {
	const {cell, buggle, hasCursor} = content;
	const paintColor = getPaintColor(cell);
	const row = (box.y + box.height / 2 - 1) / 2;
	const center = box.x + (box.width >> 1);
	const fillColor = buggle?.color ?? getFloorColor(content);
	const background = isSolid ? fillColor : undefined;
	const addLabel = (offset: number, text: string, style: PictureStyle): void =>
		void drawing.labels.push({row, column: center + offset, text, background, ...style});

	if (isSolid || cell & wallBit) drawing.rectangles.push({...box, color: fillColor});
	else if (paintColor) addLabel(box.x - center, '▒'.repeat(box.width), {color: paintColor});
	else addLabel(0, '·', {tone: 'muted'});

	const ink: PictureStyle = {bold: true, color: isSolid ? (buggle || cell & wallBit ? 'white' : 'black') : undefined};
	if (buggle)
		addLabel(-1, (cell & bagelBit ? '(?)' : ' ? ').replace('?', arrows[buggle.heading]), {...ink, inverse: !isSolid});
	else if (cell & bagelBit) addLabel(0, 'O', {color: 'brown', bold: true});
	if (!hasCursor) return;
	const bracketOffset = Math.min(2, (box.width - 1) >> 1);
	addLabel(-bracketOffset, '[', ink);
	addLabel(bracketOffset, ']', ink);
}

/** Courses of 3 pixels, whose joints line up across adjacent cells. */
function drawMortar({rectangles}: Drawing, {x, y, width, height}: Rectangle): void {
	for (let row = y; row < y + height; row++) {
		if (row % 3 === 0) rectangles.push({x, y: row, width, height: 1, color: 'mortar'});
		for (let column = x; column < x + width; column++) {
			if ((column + 3 * Math.floor(row / 3)) % 6 === 0)
				rectangles.push({x: column, y: row, width: 1, height: 1, color: 'mortar'});
		}
	}
}

function drawCursorCorners({rectangles}: Drawing, {x, y, width, height}: Rectangle): void {
	for (const isRight of [0, 1]) {
		for (const isBottom of [0, 1]) {
			rectangles.push(
				{x: x + isRight * (width - 2), y: y + isBottom * (height - 1), width: 2, height: 1, color: 'purple'},
				{x: x + isRight * (width - 1), y: y + isBottom * (height - 2), width: 1, height: 2, color: 'purple'},
			);
		}
	}
}

/** Adds one cell to `drawing`, in sprites if they fit `box`, which is in pixels, and otherwise in characters. */
export function drawCell(drawing: Drawing, content: CellContent, box: Rectangle, isSolid: boolean): void {
	const sprites = isSolid && fitSprites(Math.min(box.width, box.height));
	if (!sprites) {
		drawTextCell(drawing, content, box, isSolid);
		return;
	}
	const {cell, buggle, hasCursor} = content;
	const {scale} = sprites;

	function drawSprite(sprite: Sprite, colors: Record<string, Pigment>): void {
		const margin = (box.width - sprite.length * scale) >> 1;
		for (const [row, pixels] of sprite.entries()) {
			for (const [column, pixel] of [...pixels].entries()) {
				const color = colors[pixel];
				const [x, y] = [box.x + margin + column * scale, box.y + margin + row * scale];
				if (color) drawing.rectangles.push({x, y, width: scale, height: scale, color});
			}
		}
	}

	// The buggle would hide a bagel, so its whole cell takes the bagel's color.
	drawing.rectangles.push({...box, color: buggle && cell & bagelBit ? 'amber' : getFloorColor(content)});
	if (cell & wallBit) drawMortar(drawing, box);
	if (buggle) drawSprite(rotateSprite(sprites.buggle, buggle.heading), {...spriteColors, s: buggle.color});
	else if (cell & bagelBit) drawSprite(sprites.bagel, spriteColors);
	if (hasCursor) drawCursorCorners(drawing, box);
}
