import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {RoomMembership, RoomSnapshot} from '../../../engine/room.ts';
import {getLoadedGameModule} from '../../../games/index.ts';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Message} from '../../../ui/components/message.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {measureLine} from '../../../ui/line.ts';
import {ok} from '../../../utils/result.ts';
import {useApp} from '../../app-context.ts';
import {formatTitle, getHelpParagraphs} from '../game-text.ts';
import {createBackBinding, createCooldownBinding, ScreenShell} from '../screen-shell.tsx';
import {createApprovalPrompt} from './approval.tsx';
import {formatWaitingMessage, formatWinCounts} from './messages.ts';
import {createReactionBinding, ReactionRow} from './reactions.tsx';
import {useActionError} from './use-action-error.ts';

type RoomReviewProps = {
	membership: RoomMembership;
	room: RoomSnapshot;
	round: NonNullable<RoomSnapshot['round']>;
};

export function RoomReview({membership, room, round}: RoomReviewProps): ReactNode {
	const {environment, send, isInputCooldown} = useApp();
	const {width, height} = useLayout();
	// In a low window, reactions replace the message for a moment.
	const hasReactionRow = height >= 20;
	const gap = Number(height >= 30);
	const {errorMessage, showResult} = useActionError(room);
	const {config, client} = round;
	const snapshot = client.getSnapshot();
	const gameModule = getLoadedGameModule(config.game);
	const startRematch = (): void => showResult(isInputCooldown ? ok() : membership.startRound());
	const buttonRow = useButtons(
		[
			...(room.isHost ? [{label: 'Rematch', onPress: startRematch}] : []),
			{label: room.isHost ? 'Change game' : 'Lobby', onPress: () => send({type: 'goBack'})},
			{label: 'Leave', onPress: () => send({type: 'openDashboard'})},
		],
		0,
	);
	const approvalPrompt = createApprovalPrompt(membership, room, showResult);
	const keymap: Keymap = [
		...(approvalPrompt?.keymap ?? []),
		...buttonRow.keymap,
		createBackBinding(send, 'lobby'),
		createReactionBinding(membership),
		createCooldownBinding(send),
	];
	const winsText = formatWinCounts(room.members, snapshot.isStopped);
	const textWithWaiting = `${winsText}   ${formatWaitingMessage(room.members)}`;
	const text = !room.isHost && measureLine(textWithWaiting) <= width ? textWithWaiting : winsText;
	const message = <Message message={errorMessage ?? approvalPrompt?.message ?? {text}} />;
	const node = (
		<>
			{hasReactionRow ? message : <ReactionRow membership={membership} width={width} idleContent={message} />}
			<Buttons {...buttonRow} />
			{hasReactionRow && (
				<Box marginTop={gap}>
					<ReactionRow membership={membership} width={width} />
				</Box>
			)}
		</>
	);
	return (
		<ScreenShell
			title={formatTitle(config)}
			status={`Room ${room.code}`}
			help={getHelpParagraphs(config)}
			keymap={keymap}
			below={{node, rows: hasReactionRow ? 3 + 2 * gap : 2}}
		>
			<gameModule.ReviewScreen
				{...snapshot}
				outcomes={snapshot.isStopped ? undefined : snapshot.outcomes}
				dictionary={environment.getDictionary(snapshot.language.code)}
			/>
		</ScreenShell>
	);
}
