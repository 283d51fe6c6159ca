import {type ReactNode, useMemo} from 'react';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {formatTurnHeadline, isOwnTurn} from '../shared/turns/messages.ts';
import {TurnsPlayScreen} from '../shared/turns/play-screen.tsx';
import {maxTypedWordLength, useTurnInput} from '../shared/turns/use-turn-input.ts';
import {createMoveLogEntry, formatWordPoints, getCaption} from './messages.ts';
import {Stage} from './stage.tsx';
import type {Move, View} from './types.ts';

const introduction = 'Each rack letter in your word scores the number under it. The highest total wins.';

export function PlayScreen(snapshot: PlayScreenProps<View, Move>): ReactNode {
	const {view, players, language, sendMove} = snapshot;
	const {turns, rack, plays, scores} = view;
	const {width} = useLayout();
	const input = useTurnInput({
		hintText: 'a word',
		maxLength: maxTypedWordLength,
		lettersOnly: true,
		language,
		turnIndex: turns.turnIndex,
		onSubmit: word => sendMove({type: 'word', word}),
	});
	const word = isOwnTurn(snapshot) ? input.prompt.text.toLowerCase() : '';
	const playedTurnCount = plays.filter(({seat}) => seat === turns.seat).length;
	const panelContent = useMemo(
		() => ({seatDetails: scores.map(String), moveLog: plays.map(createMoveLogEntry), introduction}),
		[scores, plays],
	);

	return (
		<TurnsPlayScreen
			snapshot={snapshot}
			status={`Turn ${playedTurnCount + 1} of ${playedTurnCount + (turns.remaining[turns.seat] ?? 0)}`}
			headline={formatTurnHeadline(snapshot, 'name a word with many of these letters.')}
			caption={getCaption(plays, players, width)}
			input={input}
			inputLabel="Word"
			message={word ? {text: formatWordPoints(word, snapshot), tone: 'accent'} : undefined}
			moveButtons={[{label: 'Pass', shortcut: '!', onPress: () => input.showResult(sendMove({type: 'pass'}))}]}
			panelContent={panelContent}
			renderStage={area => <Stage rack={rack} word={word} language={language} area={area} hasTotal />}
		/>
	);
}
