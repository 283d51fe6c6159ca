import {Box} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {getPlayerName} from '../../../engine/rules.ts';
import {Definition} from '../../../ui/components/definition.tsx';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List, ScrollBox, useScroll} from '../../../ui/components/list.tsx';
import {createTiles, type TileSpec, turnTiles} from '../../../ui/components/tile-grid.tsx';
import {getVerdictHeight, Verdict} from '../../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../../ui/game-module.ts';
import {useAnimationFrame} from '../../../ui/hooks/use-animation-frame.ts';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import {type Line, measureLine, spreadLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {startTask} from '../../../utils/task.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {formatSpelling} from '../alphabets/alphabet.ts';
import {Board, createMarkedTiles} from './board.tsx';
import {analyzeGuesses, type RoundAnalysis} from './coach.ts';
import {formatCoachBlocks} from './coach-lines.ts';
import {getReviewLayout, type ReviewLayout} from './layout.ts';
import {type Guess, isSolved, type Mark, markGuess} from './marks.ts';
import {describeResult} from './messages.ts';
import type {RaceVariant} from './variant.ts';
import type {RaceReview, RaceView} from './view.ts';

type RaceReviewScreenProps = ReviewScreenProps<RaceView> & {
	variant: RaceVariant;
	createCountTiles?(marks: readonly Mark[]): TileSpec[];
};

/** Marks each letter, also where play showed only counts. Ends with `secret` if no guess found it. */
function createRows({createCountTiles}: RaceReviewScreenProps, guesses: Guess[], secret: string): TileSpec[][] {
	const rows = guesses.map(({word, marks}) => [
		...createMarkedTiles({word, marks: markGuess(word, secret)}),
		...(createCountTiles?.(marks) ?? []),
	]);
	return isSolved(guesses) ? rows : [...rows, createTiles(formatUpperCase(secret), 'selected')];
}

function formatRankRow({view, players, outcomes}: RaceReviewScreenProps, seat: number, width: number): Line {
	const rank = (view.review?.rankedSeats.indexOf(seat) ?? -1) + 1;
	const score = `${rank > 0 || !outcomes ? view.progress[seat]?.length : 'X'}/${view.maxGuesses}`;
	return spreadLine(`${String(rank || '-').padStart(2)} ${getPlayerName(players, seat)}`, score, width);
}

type ReviewProps = RaceReviewScreenProps & {review: RaceReview};

/** Undefined until the analysis of `seat`'s guesses is complete. Unmounting or another `seat` cancels it. */
function useAnalysis({variant, dictionary, review}: ReviewProps, seat: number): RoundAnalysis | undefined {
	const guesses = review.guessesBySeat[seat];
	const [result, setResult] = useState<{guesses: Guess[]; analysis: RoundAnalysis}>();
	useEffect(() => {
		if (!guesses) return;
		return startTask(analyzeGuesses(variant, review, guesses, dictionary), analysis => setResult({guesses, analysis}));
	}, [variant, review, dictionary, guesses]);
	return result?.guesses === guesses ? result?.analysis : undefined;
}

function Review(props: ReviewProps): ReactNode {
	const {view, review, seat, players, dictionary} = props;
	const {secret, text, clue, guessesBySeat, rankedSeats} = review;
	const {wordLength} = view;
	const area = useLayout();
	const seatOrder = [...new Set([...rankedSeats, ...players.keys()])];
	const selection = useSelection(seatOrder.length, {
		hintText: 'players',
		initialIndex: seat === undefined ? 0 : seatOrder.indexOf(seat),
	});
	const selectedSeat = seatOrder[selection.index] ?? 0;
	const guesses = guessesBySeat[selectedSeat] ?? [];
	const analysis = useAnalysis(props, selectedSeat);
	const frame = useAnimationFrame(secret, {frameCount: wordLength, playsOnMount: true});

	const result = describeResult(props, review);
	const secretText = `The word was ${formatSpelling(text)}.`;
	const isSecretInVerdict = measureLine([result.detail, ' ', secretText]) <= area.width;
	const verdictHeight = Math.max(2, getVerdictHeight(area.height));
	const gap = Number(verdictHeight > 2);
	const bodyHeight = area.height - verdictHeight - 2 * gap;
	const rankingHeight = players.length > 1 ? Math.min(players.length, Math.ceil(bodyHeight / 3)) : 0;
	// The layout suits the longest board, so that it does not change with the selected player.
	const rowCount = Math.max(...guessesBySeat.map(each => each.length + Number(!isSolved(each))));
	const shape = {wordLength, countLength: props.createCountTiles?.([]).length ?? 0};
	const fitRows = (count: number): ReviewLayout =>
		getReviewLayout({...area, height: bodyHeight}, {...shape, rowCount: count}, rankingHeight + 3 * rowCount + 11);
	const fullLayout = fitRows(rowCount);
	const guessLayout = fitRows(Math.max(1, ...guessesBySeat.map(each => each.length)));
	// The text states the secret too, so its row is omitted if it would shrink the tiles.
	const hasSecretRow = fullLayout.board?.size === guessLayout.board?.size;
	const layout = hasSecretRow ? fullLayout : guessLayout;
	const {board, panel} = layout;
	const rows = createRows(props, guesses, secret).slice(0, hasSecretRow ? undefined : Math.max(1, guesses.length));

	const textWidth = panel.width - 2;
	const rankingGap = rankingHeight && gap;
	const scrollHeight = panel.height - rankingHeight - rankingGap;
	const introLines = [
		...(isSecretInVerdict ? [] : [secretText]),
		...(clue ? wrapText(`Clue: ${clue}`, textWidth) : []),
	];
	const definitionHeight = dictionary.getDefinitions(secret).length > 0 ? (scrollHeight > 16 ? 3 : 2) : 0;
	const blocks = formatCoachBlocks({secret, guesses, analysis, hasBoard: board !== undefined}, textWidth);
	const introHeight = introLines.length + definitionHeight;
	const coachLines = blocks.flatMap(block => ['', ...block]).slice(Number(introHeight === 0 || gap === 0));
	const scroll = useScroll(introHeight + coachLines.length, scrollHeight);
	const keymap =
		rankingHeight > 0
			? [
					{...selection.binding, keys: ['up', 'down', 'home', 'end']},
					scroll.binding && {...scroll.binding, hint: ['PgUp PgDn', 'scroll'] as [string, string]},
				]
			: [scroll.binding];

	return (
		<Frame keymap={keymap}>
			<Verdict
				{...result}
				detail={isSecretInVerdict ? `${result.detail} ${secretText}` : result.detail}
				width={area.width}
				height={verdictHeight}
			/>
			<Box
				width={layout.width}
				height={layout.height}
				marginY={gap}
				alignSelf="center"
				flexDirection={layout.isStacked ? 'column' : 'row'}
				justifyContent="space-between"
				alignItems={layout.isStacked ? 'center' : 'flex-start'}
			>
				{board && (
					<Board rows={rows.with(-1, turnTiles(rows.at(-1) ?? [], frame))} wordLength={wordLength} layout={board} />
				)}
				<Box flexDirection="column" rowGap={rankingGap}>
					{rankingHeight > 0 && (
						<List
							items={seatOrder}
							index={selection.index}
							width={panel.width}
							height={rankingHeight}
							formatItem={(rowSeat, width) => formatRankRow(props, rowSeat, width)}
							onClick={selection.select}
						/>
					)}
					<ScrollBox scroll={scroll} width={panel.width}>
						<Lines lines={introLines} width={textWidth} />
						{definitionHeight > 0 && (
							<Definition word={secret} dictionary={dictionary} width={textWidth} rows={definitionHeight} />
						)}
						<Lines lines={coachLines} width={textWidth} />
					</ScrollBox>
				</Box>
			</Box>
		</Frame>
	);
}

export function RaceReviewScreen(props: RaceReviewScreenProps): ReactNode {
	return props.view.review && <Review {...props} review={props.view.review} />;
}
