import {type ReactNode, useMemo} from 'react';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import {capitalize} from '../../utils/format.ts';
import {formatTurnHeadline, isOwnTurn} from '../shared/turns/messages.ts';
import {TurnsPlayScreen} from '../shared/turns/play-screen.tsx';
import {useTurnInput} from '../shared/turns/use-turn-input.ts';
import {categories} from './categories.ts';
import {maxAnswerLength} from './constants.ts';
import {createMoveLogEntry, formatSeatDetails, formatSuggestion, getCaption, getTask} from './messages.ts';
import {normalizeLetters} from './spelling.ts';
import {Stage} from './stage.tsx';
import type {Move, View} from './types.ts';

const introduction =
	'No answer may be used twice. A wrong one is free, but passing or running out of time costs a life.';

export function PlayScreen(snapshot: PlayScreenProps<View, Move>): ReactNode {
	const {view, players, language, sendMove} = snapshot;
	const {category, turns, letter, chain, suggestion} = view;
	const {singular, plural} = categories[category];
	const getSuggestedText = (typedText: string): string | undefined =>
		suggestion?.typedText === typedText ? suggestion.text : undefined;
	const input = useTurnInput({
		hintText: singular,
		maxLength: maxAnswerLength,
		lettersOnly: false,
		language,
		turnIndex: turns.turnIndex,
		onSubmit: typedText => sendMove({type: 'answer', text: getSuggestedText(typedText) ?? typedText}),
	});
	const suggestedText = getSuggestedText(input.prompt.text);
	const letters = isOwnTurn(snapshot) ? normalizeLetters(input.prompt.text) : '';
	const panelContent = useMemo(
		() => ({seatDetails: formatSeatDetails(view), moveLog: view.chain.map(createMoveLogEntry), introduction}),
		[view],
	);

	return (
		<TurnsPlayScreen
			snapshot={snapshot}
			status={`${capitalize(plural)} · Chain ${view.scores.reduce((sum, score) => sum + score)}`}
			headline={formatTurnHeadline(snapshot, getTask(view))}
			caption={getCaption(view, players)}
			input={input}
			inputLabel="Answer"
			message={suggestedText ? {text: formatSuggestion(suggestedText), tone: 'close'} : undefined}
			moveButtons={[{label: 'Pass', shortcut: '!', onPress: () => input.showResult(sendMove({type: 'pass'}))}]}
			panelContent={panelContent}
			renderStage={area => (
				<Stage category={category} chain={chain} letter={letter} letters={letters} area={area} isTyping />
			)}
		/>
	);
}
