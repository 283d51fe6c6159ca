import type {ReactNode} from 'react';
import {Definition} from '../../ui/components/definition.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {TurnsReviewScreen} from '../shared/turns/review-screen.tsx';
import {getSurvivalScores} from '../shared/turns/turn-state.ts';
import {createLossTiles, createMoveLog, formatPenalties, formatTargetWord, summarizeRound} from './messages.ts';
import {Stage} from './stage.tsx';
import type {View} from './types.ts';

export function ReviewScreen(snapshot: ReviewScreenProps<View>): ReactNode {
	const {view, dictionary} = snapshot;
	const {turns, losses} = view;

	function renderStage(index: number, area: Area): ReactNode {
		const loss = losses[index];
		return <Stage snapshot={snapshot} tiles={loss ? createLossTiles(loss) : []} area={area} />;
	}

	function renderNotes(index: number, {width, height}: Area): ReactNode {
		const loss = losses[index];
		if (!loss) return undefined;
		const word = loss.word ?? loss.targetWord;
		return (
			<>
				<Lines lines={[{text: formatTargetWord(loss), tone: 'muted'}]} width={width} />
				{word && dictionary.isOfferable(word) && (
					<Definition word={word} dictionary={dictionary} width={width} rows={height - 1} />
				)}
			</>
		);
	}

	return (
		<TurnsReviewScreen
			snapshot={snapshot}
			summary={summarizeRound(view)}
			rankingScores={getSurvivalScores(
				turns,
				losses.map(({seat}) => seat),
			)}
			seatDetails={formatPenalties(turns)}
			moveLog={createMoveLog(losses)}
			renderStage={renderStage}
			renderNotes={renderNotes}
		/>
	);
}
