import type {ReactNode} from 'react';
import {Definition} from '../../ui/components/definition.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {wrapLines} from '../../ui/line.ts';
import {TurnsReviewScreen} from '../shared/turns/review-screen.tsx';
import {compareWithBest, createMoveLogEntry, getOwnPlays, summarizeRound} from './messages.ts';
import {Stage} from './stage.tsx';
import type {View} from './types.ts';

export function ReviewScreen(snapshot: ReviewScreenProps<View>): ReactNode {
	const {view, language, dictionary} = snapshot;
	const {plays, scores} = view;
	const ownPlays = getOwnPlays(snapshot);

	function renderStage(index: number, area: Area): ReactNode {
		const {rack = view.rack, bestWord = ''} = plays[index] ?? {};
		return <Stage rack={rack} word={bestWord} language={language} area={area} />;
	}

	function renderNotes(index: number, {width, height}: Area): ReactNode {
		const play = plays[index];
		if (!play) return undefined;
		const lines = wrapLines(compareWithBest(play, dictionary.getSpelling(play.bestWord)), width, 2);
		return (
			<>
				<Lines lines={lines} width={width} />
				<Definition word={play.bestWord} dictionary={dictionary} width={width} rows={height - lines.length} />
			</>
		);
	}

	return (
		<TurnsReviewScreen
			snapshot={snapshot}
			summary={summarizeRound(snapshot)}
			rankingScores={scores}
			seatDetails={scores.map(String)}
			moveLog={plays.map(play => ({
				...createMoveLogEntry({...play, word: dictionary.getSpelling(play.word)}),
				detail: `${play.points} of ${play.bestPoints}`,
			}))}
			initialIndex={plays.findLastIndex(play => ownPlays.includes(play))}
			renderStage={renderStage}
			renderNotes={renderNotes}
		/>
	);
}
