import {memo, type ReactNode} from 'react';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import {Lines} from '../../../ui/components/lines.tsx';
import {createTiles, TilePhrase, type TileSpec, type TileState} from '../../../ui/components/tile-grid.tsx';
import type {Area} from '../../../ui/hooks/use-layout.ts';
import {fitPhrase} from '../../../ui/tile-layout.ts';
import {type Alphabet, formatCapitals} from '../alphabets/alphabet.ts';
import {blank, getBaseLetter} from './masking.ts';

export type Phrase = {
	text: string;
	/** Shown for each blank. Undefined once `text` is whole, so that a question mark is punctuation. */
	blankText?: string | undefined;
	/** The letters of `alphabet` whose tiles have the state `highlight`. */
	highlightedLetters?: string | undefined;
	alphabet?: Alphabet;
	highlight?: TileState;
};

function createPhraseTiles({text, blankText, highlightedLetters = '', alphabet, highlight}: Phrase): TileSpec[] {
	return createTiles(text).map(({text: character}) => {
		if (blankText && character === blank) return {text: blankText, state: 'empty'};
		const tile = {text: formatCapitals(character)};
		const letter = alphabet && getBaseLetter(character, alphabet);
		return letter && highlightedLetters.includes(letter) ? {...tile, state: highlight} : tile;
	});
}

const getTileTexts = (phrase: Phrase): string[] => createPhraseTiles(phrase).map(({text}) => text);

/** The height of the largest tiles that fit `area`, or else of the smallest. */
export const measurePhraseHeight = (phrase: Phrase, area: Area): number => fitPhrase(area, getTileTexts(phrase)).height;

/** The height of `phrase` as plain text that is broken at any character. */
export const getMinPhraseHeight = ({text}: Phrase, width: number): number => Math.ceil(stringWidth(text) / width);

/** Falls back to plain text if even the smallest tiles exceed `area`. */
export const PhraseTiles = memo(function PhraseTiles(props: Phrase & Area): ReactNode {
	const {width, height, hasBlockText} = props;
	const area = {width, height, hasBlockText};
	if (measurePhraseHeight(props, area) <= height) return <TilePhrase tiles={createPhraseTiles(props)} area={area} />;
	const text = wrapAnsi(getTileTexts(props).join(''), width, {hard: true, wordWrap: false, trim: false});
	return <Lines lines={text.split('\n').map(line => ({text: line, bold: true}))} width={width} height={height} />;
});
