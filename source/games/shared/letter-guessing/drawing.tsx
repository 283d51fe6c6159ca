import {memo, type ReactNode} from 'react';
import {PixelArt, type PixelColor} from '../../../ui/components/pixel-art.tsx';
import type {Dimensions} from '../hidden-phrase/play-layout.tsx';
import type {AttemptStatus} from './attempt.ts';
import type {Board} from './view.ts';

export type DrawingSize = 'small' | 'large';

/** Pixels, as characters of `colors`, whose top left corner is at `x`, `y`. A dot is transparent. */
export type Sprite = [x: number, y: number, rows: readonly string[]];

export type Scene = {
	size: DrawingSize;
	status: AttemptStatus;
	missCount: number;
	/** The fraction of the lives that is lost. Without a limit on misses, it approaches 1. */
	lossRatio: number;
	/** The eyes and the mouth: 5×3 pixels if `size` is "small", and else 7×5. */
	face: readonly string[];
};

/** The parameters in which Hangman's screens differ from Phrase's. */
export type LetterGuessingUi = {
	/** Later sprites cover earlier ones. */
	getSprites(scene: Scene): Sprite[];
	blankText: string;
	/** The masked text is repeated as plain text, which keeps its case. */
	hasPlainText: boolean;
};

const pixelSizes: Record<DrawingSize, Dimensions> = {small: {width: 13, height: 10}, large: {width: 24, height: 24}};

const colors: Record<string, PixelColor> = {
	b: 'selected',
	c: 'head',
	g: 'good',
	m: 'muted',
	n: 'neutral',
	o: 'close',
	r: 'bad',
	s: 'shade',
	x: 'detail',
	y: 'present',
};

type Expression = 'joyful' | 'happy' | 'calm' | 'worried' | 'scared' | 'crying';

const faces: Record<DrawingSize, Record<Expression, string[]>> = {
	small: {
		joyful: ['.x.x.', 'x...x', '.xxx.'],
		happy: ['.x.x.', 'x...x', '.xxx.'],
		calm: ['.x.x.', '.....', '.xxx.'],
		worried: ['.x.x.', '.....', '..x..'],
		scared: ['xx.xx', '.....', '..x..'],
		crying: ['xx.xx', 'c...c', '.xxx.'],
	},
	large: {
		joyful: ['.x...x.', 'x.x.x.x', '.......', '.xxxxx.', '..xxx..'],
		happy: ['.x...x.', '.x...x.', '.......', '.x...x.', '..xxx..'],
		calm: ['.x...x.', '.x...x.', '.......', '.......', '..xxx..'],
		worried: ['.x...x.', '.x...x.', '.......', '..xxx..', '.x...x.'],
		scared: ['xx...xx', 'xx...xx', '.......', '..xxx..', '..xxx..'],
		crying: ['xxx.xxx', '.c...c.', '.c...c.', '..xxx..', '.x...x.'],
	},
};

const confetti: Record<DrawingSize, Sprite> = {
	small: [0, 0, ['...y.......c.', '.............', '..c.........y']],
	large: [
		6,
		3,
		['...c...........y..', '', 'y................r', '', '..r.............c.', '', '', 'c................y'],
	],
};

function getExpression(status: AttemptStatus, lossRatio: number): Expression {
	if (status !== 'unfinished') return status === 'solved' ? 'joyful' : 'crying';
	return lossRatio < 0.2 ? 'happy' : lossRatio < 0.45 ? 'calm' : lossRatio < 0.72 ? 'worried' : 'scared';
}

/** Replaces the remaining lives if misses are unlimited. */
const nominalLives = 5;

export function drawScene({getSprites}: LetterGuessingUi, board: Board, size: DrawingSize): string[] {
	const {status, wrongLetters, lives = nominalLives} = board;
	const missCount = wrongLetters.length;
	const lossRatio = missCount / (missCount + lives);
	const sprites = getSprites({size, status, missCount, lossRatio, face: faces[size][getExpression(status, lossRatio)]});
	if (status === 'solved') sprites.unshift(confetti[size]);
	const getPixel = (x: number, y: number): string =>
		sprites.map(([left, top, rows]) => rows[y - top]?.[x - left]).findLast(pixel => pixel && pixel !== '.') ?? '.';
	const {width, height} = pixelSizes[size];
	return Array.from({length: height}, (_, y) => Array.from({length: width}, (_, x) => getPixel(x, y)).join(''));
}

type DrawingLayout = Dimensions & {size: DrawingSize; scale: number};

/** The large drawing at the largest scale that fits `space`, or else the small one. */
export function fitDrawing(space: Dimensions): DrawingLayout | undefined {
	return (['large', 'small'] as const)
		.map(size => {
			const {width, height} = pixelSizes[size];
			const scale = Math.floor(Math.min(space.width / width, (space.height * 2) / height));
			return {size, scale, width: width * scale, height: (height * scale) / 2};
		})
		.find(({scale}) => scale > 0);
}

type DrawingProps = DrawingLayout & {ui: LetterGuessingUi; board: Board};

export const Drawing = memo(function Drawing({ui, board, size, scale}: DrawingProps): ReactNode {
	return <PixelArt art={drawScene(ui, board, size)} colors={colors} scale={scale} />;
});
