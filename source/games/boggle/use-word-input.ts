import {useState} from 'react';
import {foldWord, type Language} from '../../dictionary/language.ts';
import {type PromptState, usePrompt} from '../../ui/components/prompt.tsx';
import {useWordsPasteBinding} from '../../ui/input-router.tsx';
import {err, ok, type Result} from '../../utils/result.ts';
import type {Grid} from './grid.ts';
import {findPath, getTileText, toTileLetters} from './trace.ts';

const maxInputLength = 30;

export type WordInput = {
	prompt: PromptState;
	/** In lower case. */
	text: string;
	/** The path of the longest prefix of `text` that has one. */
	path: number[];
	/** Appends `tile`, or removes it if it is the last tile of `path`. */
	pickTile(tile: number): Result;
	/** Replaces the word with the one that `tiles` spell. */
	setPath(tiles: number[]): void;
	removeLastTile(): void;
	clear(): void;
};

/** The word being entered, from any mix of typed letters and picked tiles. */
export function useWordInput(grid: Grid, language: Language, onType: (text: string) => void): WordInput {
	// If a letter is on the board twice, the path must use the tile that was picked.
	const [pickedTiles, setPickedTiles] = useState<(number | undefined)[]>([]);
	const countTiles = (word: string): number => toTileLetters(grid, word.toLowerCase()).length;
	const prompt = usePrompt({
		hintText: 'a word',
		maxLength: maxInputLength,
		lettersOnly: true,
		foldText: rawText => foldWord(rawText, language),
		onType(typedText) {
			setPickedTiles(pickedTiles.slice(0, countTiles(typedText)));
			onType(typedText);
		},
	});
	const text = prompt.text.toLowerCase();
	const keymap = [useWordsPasteBinding(text, maxInputLength), ...prompt.keymap];

	function findLongestPath(word: string): number[] {
		return findPath(grid, word, pickedTiles) ?? findPath(grid, word) ?? findLongestPath(word.slice(0, -1));
	}
	const path = findLongestPath(text);

	function truncateInput(word: string): void {
		prompt.setText(word);
		setPickedTiles(pickedTiles.slice(0, countTiles(word)));
	}
	const removeLastTile = (): void => truncateInput(text.slice(0, grid.hasQu && text.endsWith('qu') ? -2 : -1));

	function pickTile(tile: number): Result {
		const extendedText = (grid.hasQu ? text.replace(/q$/, 'qu') : text) + getTileText(grid, tile);
		const extendedTiles = [...Array.from({length: countTiles(text)}, (_, index) => pickedTiles[index]), tile];
		if (findPath(grid, extendedText, extendedTiles)) {
			prompt.setText(extendedText);
			setPickedTiles(extendedTiles);
		} else if (path.length < countTiles(text))
			return err('untraceable-input', 'Take back the letters that do not fit first');
		else if (tile === path.at(-1)) removeLastTile();
		else if (path.includes(tile)) return err('tile-used', 'That tile is already used');
		else return err('tile-not-adjacent', 'That tile does not touch the last one');
		return ok();
	}

	function setPath(tiles: number[]): void {
		prompt.setText(tiles.map(tile => getTileText(grid, tile)).join(''));
		setPickedTiles(tiles);
	}

	return {prompt: {...prompt, keymap}, text, path, pickTile, setPath, removeLastTile, clear: () => truncateInput('')};
}
