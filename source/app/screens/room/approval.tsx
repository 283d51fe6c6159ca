import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {RoomMembership, RoomSnapshot} from '../../../engine/room.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import {createTiles, TileGrid} from '../../../ui/components/tile-grid.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {type Line, wrapLines} from '../../../ui/line.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';
import type {Result} from '../../../utils/result.ts';
import {useApp} from '../../app-context.ts';
import {togetherPage} from '../../routing/pages.ts';
import {ScreenShell} from '../screen-shell.tsx';
import {formatApprovalMessage} from './messages.ts';

type ApprovalPrompt = {message: StatusMessage; keymap: Keymap};

/** Asks the host about the first applicant. Its keys are not letters, which a player may still be typing in a review. */
export function createApprovalPrompt(
	membership: RoomMembership,
	{applicants: [applicant]}: RoomSnapshot,
	onAnswer: (result: Result) => void,
): ApprovalPrompt | undefined {
	if (!applicant) return undefined;
	const answerApplicant = (isApproved: boolean): void => onAnswer(membership.answerApplicant(applicant.id, isApproved));
	return {
		message: {text: `Let ${applicant.name} in? + yes, - no`, tone: 'close'},
		keymap: [
			{keys: ['+', '='], hint: ['+', 'let in'], handler: () => answerApplicant(true)},
			{keys: ['-'], hint: ['-', 'turn away'], handler: () => answerApplicant(false)},
		],
	};
}

export function WaitingScreen({room: {code, members, applicants}}: {room: RoomSnapshot}): ReactNode {
	const {send} = useApp();
	const area = useLayout();
	const width = Math.min(area.width, 60);
	const nameText = `The host sees you as ${applicants[0]?.name}. Press Enter to choose a name that they know.`;
	const lines: Line[] = [
		...wrapLines({text: formatApprovalMessage(members), bold: true}, width),
		'',
		...wrapLines({text: nameText, tone: 'muted'}, width),
	];
	const {size} = fitTiles({...area, height: Math.floor(area.height / 3)}, code.length, 1);
	const keymap: Keymap = [
		{keys: ['enter', 'n'], hint: ['Enter', 'your name'], handler: () => send({type: 'editName'})},
		{keys: ['escape'], hint: ['Esc', 'leave'], handler: () => send({type: 'openDashboard'})},
	];
	return (
		<ScreenShell title={`Room ${code}`} help={togetherPage.instructions}>
			<Frame keymap={keymap}>
				<Box flexDirection="column" alignItems="center" rowGap={1}>
					<TileGrid tiles={[createTiles(code)]} size={size} />
					<Lines lines={lines} width={width} align="center" />
				</Box>
			</Frame>
		</ScreenShell>
	);
}
