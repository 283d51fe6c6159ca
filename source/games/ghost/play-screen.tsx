import {type ReactNode, useMemo} from 'react';
import type {PlayScreenProps} from '../../ui/game-module.ts';
import type {Area} from '../../ui/hooks/use-layout.ts';
import {formatTurnHeadline, isOwnTurn} from '../shared/turns/messages.ts';
import {TurnsPlayScreen} from '../shared/turns/play-screen.tsx';
import {maxTypedWordLength, useTurnInput} from '../shared/turns/use-turn-input.ts';
import {
	createInputTiles,
	createLossTiles,
	createMoveLog,
	formatLoss,
	formatPenalties,
	formatTargetWord,
	getCaption,
	getTask,
} from './messages.ts';
import {isRosterOnStage, Stage} from './stage.tsx';
import type {Move, View} from './types.ts';

const introduction =
	'Add letters in turn. If you think that no word begins with them, challenge. Each lost round earns a letter of GHOST, and with all five you are out.';

export function PlayScreen(snapshot: PlayScreenProps<View, Move>): ReactNode {
	const {view, players, language, sendMove} = snapshot;
	const {turns, phase, losses} = view;
	const isNaming = phase === 'naming';
	const input = useTurnInput({
		hintText: isNaming ? 'a word' : 'a letter',
		maxLength: isNaming ? maxTypedWordLength : 1,
		lettersOnly: true,
		language,
		turnIndex: turns.turnIndex,
		onSubmit: text => sendMove(isNaming ? {type: 'word', word: text} : {type: 'letter', letter: text}),
	});
	const loss = phase === 'result' ? losses.at(-1) : undefined;
	const typedText = isOwnTurn(snapshot) ? input.prompt.text : '';
	const tiles = useMemo(
		() => (loss ? createLossTiles(loss) : createInputTiles(view, typedText)),
		[loss, view, typedText],
	);
	const panelContent = useMemo(
		() => ({seatDetails: formatPenalties(turns), moveLog: createMoveLog(losses), introduction}),
		[turns, losses],
	);
	const createHandler = (move: Move) => () => input.showResult(sendMove(move));
	const commonProps = {
		snapshot,
		panelContent,
		inputLabel: isNaming ? 'Word' : 'Letter',
		renderStage: (area: Area) => <Stage snapshot={snapshot} tiles={tiles} area={area} />,
		isRosterOnStage: (area: Area) => isRosterOnStage({snapshot, tiles, area}),
	};

	if (loss) {
		return (
			<TurnsPlayScreen
				{...commonProps}
				status={`Round ${losses.length}`}
				headline={formatLoss(loss, players)}
				caption={{text: formatTargetWord(loss), tone: 'muted'}}
				note={loss.word && `${loss.word}: ${view.definition ?? 'it is in the dictionary'}`}
				input={undefined}
				message={{
					text: isOwnTurn(snapshot) ? 'Press Enter for the next round.' : 'The next round is about to begin.',
					tone: 'accent',
				}}
				moveButtons={[{label: 'Next round', shortcut: 'Enter', onPress: createHandler({type: 'continue'})}]}
			/>
		);
	}

	const hasWarning = !isNaming && view.warningLetters.includes(typedText.toLowerCase());
	return (
		<TurnsPlayScreen
			{...commonProps}
			status={`Round ${losses.length + 1}`}
			headline={formatTurnHeadline(snapshot, getTask(view))}
			caption={getCaption(view, players)}
			input={input}
			message={hasWarning ? {text: 'Careful: that would complete a rare word.', tone: 'close'} : undefined}
			moveButtons={[
				isNaming
					? {label: 'Give in', shortcut: '!', onPress: createHandler({type: 'concede'})}
					: {label: 'Challenge', shortcut: '!', onPress: createHandler({type: 'challenge'})},
			]}
		/>
	);
}
