import {Box} from 'ink';
import type {ReactNode} from 'react';
import {fitKeyboard, Keyboard, type KeyboardState} from '../../../ui/components/keyboard.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import {type Line, styleLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import type {TileLayout} from '../../../ui/tile-layout.ts';
import {getKeyMarks} from './letter-input.ts';
import type {MaskedPhrase} from './masking.ts';
import {getMinPhraseHeight, measurePhraseHeight, type Phrase, PhraseTiles} from './phrase-tiles.tsx';

export type Dimensions = Pick<Area, 'width' | 'height'>;

type LayoutOptions<Picture> = {
	phrase: Phrase;
	/** Shown below the phrase: its category and clue. */
	caption: string;
	/** The rows to reserve for a `caption` that may grow during play. */
	reservedCaptionHeight?: number;
	keyboardRows: readonly string[];
	/** The largest picture that fits `space`, if any does. */
	fitPicture(space: Dimensions): Picture | undefined;
	minStatusHeight: number;
	preferredStatusHeight: number;
	messageHeight: number;
};

type Layout<Picture> = {
	phrase: Phrase & Area;
	caption: Dimensions & {text: string};
	/** The picture is above the keyboard instead of beside it. */
	isStacked: boolean;
	picture: Picture | undefined;
	status: Dimensions;
	keyboard: TileLayout;
	/** The width of the keyboard's column. */
	panelWidth: number;
	/** Rows below the phrase, below the caption and above and below the keyboard, and columns after the picture. */
	gaps: {phrase: number; caption: number; aboveKeyboard: number; belowKeyboard: number; picture: number};
};

const minKeyboard = {width: 39, height: 3};
/** Three rows of keys that do not touch. */
const spacedKeyboardHeight = 5;
const minStatusWidth = 26;
const preferredPanelWidth = 48;
const maxCaptionWidth = 76;
/** The fraction of the height that the picture may take from the phrase. */
const pictureHeightRatio = 0.73;

/** Divides `area` between the phrase, on top, and a picture, a status block, the keyboard and messages below it. */
export function getPlayLayout<Picture extends Dimensions>(
	area: Area,
	options: LayoutOptions<Picture>,
): Layout<Picture> {
	const {phrase, caption, reservedCaptionHeight = 0, keyboardRows, fitPicture} = options;
	const {minStatusHeight, preferredStatusHeight, messageHeight} = options;
	const {width, height} = area;
	const isStacked = width < 56 || width < height * 1.8;
	const pictureGap = width < 64 ? 1 : width < 140 ? 4 : 10;
	const pictureWidth = width - pictureGap - (isStacked ? minStatusWidth : Math.max(minKeyboard.width, width >> 1));
	const controlsHeight = minKeyboard.height + messageHeight;
	const getPictureSpace = (bodyHeight: number): Dimensions => ({
		width: pictureWidth,
		height: bodyHeight - (isStacked ? controlsHeight : 0),
	});

	const maxTopHeight = height - minStatusHeight - controlsHeight;
	const maxCaptionHeight = Math.min(Math.max(3, height >> 2), maxTopHeight - getMinPhraseHeight(phrase, width));
	const captionWidth = Math.min(width, maxCaptionWidth);
	const captionLineCount = caption ? wrapText(caption, captionWidth, Math.max(1, maxCaptionHeight)).length : 0;
	const captionHeight = Math.max(captionLineCount, Math.min(reservedCaptionHeight, maxCaptionHeight));
	const largestPicture = fitPicture(getPictureSpace(Math.ceil(height * pictureHeightRatio)));
	const preferredBodyHeight = Math.max(
		(largestPicture?.height ?? 0) + (isStacked ? controlsHeight : 0),
		preferredStatusHeight + controlsHeight,
	);
	const phraseSpace = {...area, height: height - captionHeight - preferredBodyHeight - Number(height >= 18)};
	const phraseHeight = Math.min(measurePhraseHeight(phrase, phraseSpace), maxTopHeight - captionHeight);

	const bodyHeight = height - phraseHeight - captionHeight;
	const picture = fitPicture(getPictureSpace(Math.min(bodyHeight, preferredBodyHeight)));
	const usedWidth = picture ? picture.width + pictureGap : 0;
	const topHeight = Math.max(preferredStatusHeight, isStacked ? (picture?.height ?? 0) : 0);
	// Spare rows first separate the rows of keys, then the keyboard from the status, and then the caption.
	const keyboardSpace = bodyHeight - topHeight - messageHeight;
	const minKeyboardHeight = keyboardSpace >= spacedKeyboardHeight ? spacedKeyboardHeight : minKeyboard.height;
	const captionGap = Number(keyboardSpace - minKeyboardHeight >= 2 && bodyHeight > (picture?.height ?? 0));
	const phraseGap = Number(
		captionHeight > 0 && keyboardSpace - minKeyboardHeight >= 3 && bodyHeight - preferredBodyHeight >= 2,
	);
	const panelHeight = bodyHeight - phraseGap - captionGap - messageHeight;
	const panel = {width: width - (isStacked ? 0 : usedWidth), height: panelHeight};
	const keyboardHeight = Math.max(minKeyboardHeight, panel.height - topHeight - 2);
	const keyboard = fitKeyboard({width: panel.width, height: keyboardHeight}, keyboardRows);
	const spareHeight = panel.height - topHeight - keyboard.height;
	const panelWidth = isStacked ? width : Math.min(panel.width, Math.max(preferredPanelWidth, keyboard.width));
	const status = {
		width: panelWidth - (isStacked ? usedWidth : 0),
		height: Math.min(preferredStatusHeight, panel.height - keyboard.height),
	};
	return {
		phrase: {...phrase, ...area, height: phraseHeight},
		caption: {text: caption, width: captionWidth, height: captionHeight},
		isStacked,
		picture,
		status,
		keyboard,
		panelWidth,
		gaps: {
			phrase: phraseGap,
			caption: captionGap,
			aboveKeyboard: Number(spareHeight >= 1),
			belowKeyboard: Number(spareHeight >= 2),
			picture: pictureGap,
		},
	};
}

type PlayLayoutProps = {
	layout: Layout<Dimensions>;
	/** The current page of `layout.caption`. */
	captionLines: Line[];
	picture: ReactNode;
	status: ReactNode;
	keyboard: KeyboardState;
	maskedPhrase: MaskedPhrase;
	/** The messages. */
	children: ReactNode;
};

export function PlayLayout(props: PlayLayoutProps): ReactNode {
	const {layout, captionLines, picture, status, keyboard, maskedPhrase, children} = props;
	const {phrase, caption, isStacked, panelWidth, gaps} = layout;
	return (
		<>
			<PhraseTiles {...phrase} />
			<Box height={gaps.phrase} />
			<Lines
				lines={captionLines.map(line => styleLine(line, {tone: 'accent'}))}
				width={phrase.width}
				height={caption.height + gaps.caption}
				align="center"
			/>
			<Box justifyContent="center" alignItems="center" columnGap={gaps.picture} flexShrink={0}>
				{!isStacked && picture}
				<Box width={panelWidth} flexDirection="column" flexShrink={0}>
					<Box alignItems="center" columnGap={gaps.picture}>
						{isStacked && picture}
						{status}
					</Box>
					<Box
						marginTop={gaps.aboveKeyboard}
						marginBottom={gaps.belowKeyboard}
						justifyContent={isStacked ? 'center' : 'flex-start'}
					>
						<Keyboard keyboard={keyboard} marks={getKeyMarks(maskedPhrase)} layout={layout.keyboard} />
					</Box>
					{children}
				</Box>
			</Box>
		</>
	);
}
