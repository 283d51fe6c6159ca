import type {ReactNode} from 'react';
import {Lines} from '../../ui/components/lines.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {wrapLines} from '../../ui/line.ts';
import {TurnsReviewScreen} from '../shared/turns/review-screen.tsx';
import {getSurvivalScores} from '../shared/turns/turn-state.ts';
import {createMoveLogEntry, describeUnusedAnswers, formatSeatDetails, summarizeRound} from './messages.ts';
import {Stage} from './stage.tsx';
import type {View} from './types.ts';

export function ReviewScreen(snapshot: ReviewScreenProps<View>): ReactNode {
	const {view, seat} = snapshot;
	const {category, turns, chain, letter} = view;
	const losingSeats = chain.filter(entry => entry.type !== 'answer').map(entry => entry.seat);

	function renderStage(index: number, area: Area): ReactNode {
		const entry = chain[index];
		const letters = entry?.type === 'answer' ? entry.answer.letters : '';
		return (
			<Stage
				category={category}
				chain={chain.slice(0, index)}
				letter={entry?.letter ?? letter}
				letters={letters}
				area={area}
			/>
		);
	}

	function renderNotes(index: number, {width, height}: Area): ReactNode {
		const entry = chain[index];
		if (!entry) return undefined;
		const text = describeUnusedAnswers(view, index);
		return <Lines lines={wrapLines({text}, width, height)} width={width} align="center" />;
	}

	return (
		<TurnsReviewScreen
			snapshot={snapshot}
			summary={summarizeRound(view)}
			rankingScores={getSurvivalScores(turns, losingSeats)}
			seatDetails={formatSeatDetails(view)}
			moveLog={chain.map(createMoveLogEntry)}
			initialIndex={chain.findLastIndex(entry => entry.type !== 'answer' && entry.seat === seat)}
			renderStage={renderStage}
			renderNotes={renderNotes}
		/>
	);
}
