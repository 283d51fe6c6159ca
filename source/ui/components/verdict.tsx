import {memo, type ReactNode, use} from 'react';
import {drawBitmap, fitBitmap, getBitmapHeight} from '../drawing/block-font.ts';
import {type Canvas, createCanvas, drawText, serializeCanvas} from '../drawing/canvas.ts';
import {getSgr} from '../drawing/style.ts';
import {FrameOptionsContext} from '../frame-options.ts';
import {useAnimationFrame} from '../hooks/use-animation-frame.ts';
import {fitLine, type Line, serializeLine} from '../line.ts';
import {wrapText} from '../text-layout.ts';
import {type Surface, type Theme, useTheme} from '../theme.ts';
import {StyledRows} from './lines.tsx';

const toneSurfaces = {good: 'correct', close: 'present', bad: 'wrong', accent: 'focus'} satisfies Record<
	string,
	Surface
>;
const confettiTones = ['close', 'accent', 'good'] as const;
const celebrationFrameCount = 14;

/** The rows to give a `Verdict` in a review of `height` rows. */
export function getVerdictHeight(height: number): number {
	if (height >= 44) return 9;
	if (height >= 26) return 6;
	return height >= 17 ? 5 : height >= 14 ? 2 : 1;
}

/** Particles move outwards from both ends of the `textWidth` centered columns. Without `frame`, two stars remain. */
function drawConfetti(canvas: Canvas, theme: Theme, textWidth: number, frame: number | undefined): void {
	const textStart = ((canvas[0]?.length ?? 0) - textWidth) >> 1;
	for (let index = 0; index < (frame === undefined ? 1 : canvas.length * 3); index++) {
		const distance = 3 + Math.floor(((frame ?? 0) * (2 + ((index * 7) % 11))) / 6);
		const row = (index + (canvas.length >> 1)) % canvas.length;
		const sgr = getSgr(theme, {tone: confettiTones[(index + Math.floor(index / 3)) % 3]});
		for (const column of [textStart - distance, textStart + textWidth - 1 + distance]) {
			drawText(canvas, column, row, '★•·•'.charAt(index % 4), sgr);
		}
	}
}

type VerdictProps = {
	/** One or two words, such as "Solved" or "27 points". */
	headline: string;
	/** A sentence that is always plain text, and states the result by itself. */
	detail?: string;
	tone?: keyof typeof toneSurfaces;
	/** Celebrates as for a record. */
	isCelebration?: boolean;
	width: number;
	height: number;
};

/** The result of a round, centered: in block letters from 4 rows, and else as a badge. Celebrates a record. */
export const Verdict = memo(function Verdict(props: VerdictProps): ReactNode {
	const {headline, detail = '', width, height} = props;
	const theme = useTheme();
	const isCelebrating = use(FrameOptionsContext).isRecord || props.isCelebration;
	const frame = useAnimationFrame(isCelebrating ? headline : undefined, {
		frameCount: celebrationFrameCount,
		playsOnMount: true,
	});
	const tone = isCelebrating ? 'close' : (props.tone ?? 'accent');
	const formatRow = (line: Line): string => serializeLine(theme, fitLine(line, width, 'center'));
	const bitmap = fitBitmap(theme, headline.toUpperCase(), width, height - 1);
	let rows: string[];
	if (bitmap) {
		// A single spare row is split into half a row above the letters and half a row below them.
		const topPixelCount = Number(height - getBitmapHeight(bitmap) === 2);
		const canvas = createCanvas(width, getBitmapHeight(bitmap) + topPixelCount);
		drawBitmap(canvas, theme, (width - bitmap.width) >> 1, topPixelCount, bitmap, theme.tones[tone]);
		if (isCelebrating) drawConfetti(canvas, theme, bitmap.width, frame);
		rows = [...serializeCanvas(canvas), ...(height - canvas.length > 2 ? [''] : []), formatRow(detail)];
	} else {
		const star = isCelebrating ? ((frame ?? 0) % 4 < 2 ? ' ★' : ' ·') : '';
		const text = `${star} ${headline.toUpperCase()}${star} `;
		const badge = {text, surface: toneSurfaces[tone], bold: true, inverse: !theme.isSolid};
		const lines = height === 1 ? [[badge, detail && ` ${detail}`]] : [badge, ...wrapText(detail, width, height - 1)];
		rows = lines.map(formatRow);
	}
	const padding = new Array<string>((height - rows.length + 1) >> 1).fill('');
	return <StyledRows rows={[...padding, ...rows]} width={width} height={height} />;
});
