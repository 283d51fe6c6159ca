import {Box} from 'ink';
import type {ReactNode} from 'react';
import {foldWord} from '../../../dictionary/language.ts';
import {Definition} from '../../../ui/components/definition.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {getVerdictHeight, Verdict} from '../../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../../ui/game-module.ts';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import type {Line} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {formatList} from '../../../utils/format.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {formatSpelling} from '../alphabets/alphabet.ts';
import {countLetter, extractLetters} from '../hidden-phrase/masking.ts';
import {measurePhraseHeight, type Phrase, PhraseTiles} from '../hidden-phrase/phrase-tiles.tsx';
import {getBoardText} from '../hidden-phrase/secret.ts';
import {formatHints, formatMisses} from './board-text.ts';
import {Drawing, fitDrawing, type LetterGuessingUi} from './drawing.tsx';
import {formatStandings, getResultMessage} from './messages.ts';
import type {Board, View} from './view.ts';

/** Shown instead of a definition when the dictionary has none for the secret. */
function describeLetters(boardText: string, {guessedLetters, alphabet}: Board): string {
	const getCount = (letter: string): number => countLetter(letter, boardText, alphabet);
	const letters = [...new Set(extractLetters(boardText, alphabet))].sort((a, b) => getCount(b) - getCount(a));
	const repeated = letters.filter(letter => getCount(letter) > 1);
	const mostFrequent = repeated.slice(0, 3).map(letter => `${formatUpperCase(letter)} (${getCount(letter)})`);
	const unguessed = letters.filter(letter => !guessedLetters.includes(letter)).map(formatUpperCase);
	const frequencyText =
		mostFrequent.length > 0 ? `Best letters: ${mostFrequent.join(', ')}.` : 'No letter comes twice.';
	return unguessed.length > 0 ? `${frequencyText} Never tried: ${formatList(unguessed, 'and')}.` : frequencyText;
}

export function ReviewScreen({
	ui,
	dictionary,
	...snapshot
}: ReviewScreenProps<View> & {ui: LetterGuessingUi}): ReactNode {
	const area = useLayout();
	const {board, secrets, noun} = snapshot.view;
	const secret = secrets?.[0];
	const verdictHeight = Math.max(2, getVerdictHeight(area.height));
	const verdictSize = {width: area.width, height: verdictHeight};
	if (!board || !secret) {
		return (
			<Frame keymap={[]}>
				<Verdict {...verdictSize} headline="Ended" detail={getResultMessage(snapshot, `No ${noun} was set.`).text} />
			</Frame>
		);
	}

	const secretText = secret.text;
	const boardText = getBoardText(secret);
	// In a wide window the drawing is beside everything else, and in a narrow one only beside the misses.
	const isWide = area.width >= 56 && area.width >= area.height * 2;
	const bodyHeight = area.height - verdictHeight;
	const columnGap = area.width < 64 ? 1 : 4;
	const sideDrawing = isWide ? fitDrawing({width: area.width * 0.43, height: bodyHeight}) : undefined;
	const width = Math.min(100, area.width - (sideDrawing ? sideDrawing.width + columnGap : 0));
	const textWidth = Math.min(76, width);
	const revealLines = wrapText(
		`The ${noun} was ${noun === 'word' ? formatSpelling(secretText) : `"${secretText}"`}`,
		textWidth,
		4,
	);
	const drawingSpace = {
		width: width - 27,
		height: Math.min(Math.ceil(bodyHeight / 2), bodyHeight - revealLines.length - 2),
	};
	const inlineDrawing = isWide ? undefined : fitDrawing(drawingSpace);

	// Each part takes its rows from what the more important parts have left.
	let freeHeight = bodyHeight - revealLines.length - (inlineDrawing?.height ?? 2);
	function takeRows(rowCount: number): number {
		const takenCount = Math.max(0, Math.min(freeHeight, rowCount));
		freeHeight -= takenCount;
		return takenCount;
	}
	function takeText(text: string, maxRowCount: number): string[] {
		const rowCount = text ? takeRows(wrapText(text, textWidth, maxRowCount).length) : 0;
		return rowCount > 0 ? wrapText(text, textWidth, rowCount) : [];
	}

	const word = foldWord(secretText, dictionary.language);
	const hasDefinition = dictionary.getDefinitions(word).length > 0;
	const definitionHeight = hasDefinition ? takeRows(bodyHeight > 16 ? 3 : 2) : 0;
	const letterLines = hasDefinition ? [] : takeText(describeLetters(boardText, board), 2);
	const standingLines = takeText(formatStandings(snapshot), bodyHeight > 16 ? 4 : 2);
	const hintLines = takeText(formatHints(board), 2);
	const isSolved = board.status === 'solved';
	const phrase: Phrase = {
		text: boardText,
		alphabet: board.alphabet,
		highlightedLetters: [...extractLetters(boardText, board.alphabet)]
			.filter(letter => isSolved || !board.guessedLetters.includes(letter))
			.join(''),
		highlight: isSolved ? 'correct' : 'wrong',
	};
	const tileHeight = measurePhraseHeight(phrase, {...area, width, height: freeHeight - 3});
	const phraseHeight = tileHeight <= freeHeight ? takeRows(tileHeight) : 0;
	const rowGap = freeHeight >= 2 ? takeRows(2) / 2 : 0;
	const topGap = (sideDrawing?.height ?? 0) < bodyHeight ? takeRows(1) : 0;
	const noteLines: Line[] = [
		...letterLines,
		...hintLines.map((text): Line => ({text, tone: 'accent'})),
		...standingLines.map((text): Line => ({text, tone: 'muted'})),
	];
	const missesWidth = textWidth - (inlineDrawing ? inlineDrawing.width + 1 : 0);

	return (
		<Frame keymap={[]}>
			<Verdict
				{...verdictSize}
				headline={isSolved ? 'Solved' : 'Not solved'}
				detail={getResultMessage(snapshot).text}
				tone={isSolved ? 'good' : 'bad'}
			/>
			<Box justifyContent="center" alignItems="center" columnGap={columnGap} marginTop={topGap}>
				{sideDrawing && <Drawing {...sideDrawing} ui={ui} board={board} />}
				<Box flexDirection="column" alignItems="center" width={width} rowGap={rowGap}>
					{phraseHeight > 0 && <PhraseTiles {...phrase} {...area} width={width} height={phraseHeight} />}
					<Box alignItems="center" columnGap={1}>
						{inlineDrawing && <Drawing {...inlineDrawing} ui={ui} board={board} />}
						<Lines lines={formatMisses(board, missesWidth)} width={missesWidth} />
					</Box>
					<Box flexDirection="column">
						<Lines lines={revealLines.map(text => ({text, bold: true}))} width={textWidth} />
						{definitionHeight > 0 && (
							<Definition word={word} dictionary={dictionary} width={textWidth} rows={definitionHeight} />
						)}
						<Lines lines={noteLines} width={textWidth} />
					</Box>
				</Box>
			</Box>
		</Frame>
	);
}
