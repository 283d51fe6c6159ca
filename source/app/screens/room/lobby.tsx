import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import type {MemberInfo, RoomMembership, RoomSnapshot} from '../../../engine/room.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {OptionSelectors, useOptionSelectors} from '../../../ui/components/option-selectors.tsx';
import {createTiles, TileGrid} from '../../../ui/components/tile-grid.tsx';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {formatCount} from '../../../utils/format.ts';
import {useApp} from '../../app-context.ts';
import {togetherPage} from '../../routing/pages.ts';
import {getHelpParagraphs} from '../game-text.ts';
import {getListChoices} from '../round/config-selectors.ts';
import {ScreenShell} from '../screen-shell.tsx';
import {createApprovalPrompt} from './approval.tsx';
import {getLobbyLayout} from './lobby-layout.ts';
import {appendApplicantCount, formatWaitingMessage} from './messages.ts';
import {createReactionBinding, ReactionRow} from './reactions.tsx';
import {createRoomSelectors} from './room-selectors.ts';
import {useActionError} from './use-action-error.ts';

const formatHeading = (text: string): Line => ({text: `  ${text}`, bold: true});

function formatMember({name, wins, isHost, isAway, isYou}: MemberInfo, width: number): Line {
	const role = isAway ? 'away' : isHost ? 'host' : isYou ? 'you' : '';
	return spreadLine(
		[
			{text: name, tone: isAway ? 'muted' : isYou ? 'accent' : undefined, bold: isYou},
			{text: ` ${role}`, tone: 'muted'},
		],
		wins > 0 && {text: formatCount(wins, 'win'), tone: 'good'},
		width,
	);
}

/** The first sentences of `text`, as many as fit `height` under a heading. */
function formatRules(text: string, width: number, height: number): Line[] {
	const sentences = text.split(/(?<=\.) /);
	const lines = sentences
		.map((_, index) => wrapText(sentences.slice(0, index + 1).join(' '), width - 2))
		.findLast(({length}) => length <= height - 2);
	if (!lines) return [];
	return ['', formatHeading('How to play'), ...lines.map((line): Line => ({text: `  ${line}`, tone: 'muted'}))];
}

export function Lobby({membership, room}: {membership: RoomMembership; room: RoomSnapshot}): ReactNode {
	const {environment, send} = useApp();
	const {code, members, isHost, config} = room;
	const [listChoices] = useState(() => getListChoices(config, environment));
	const selectorState = useOptionSelectors(createRoomSelectors(membership, room, environment, listChoices));
	const layout = getLobbyLayout(useLayout(), room, selectorState.selectors.length);
	const {width, gap, codeTiles, isStacked, hasHeadings} = layout;
	const [isMemberListFocused, setMemberListFocused] = useState(false);
	const {errorMessage, showResult} = useActionError(room);
	const [pendingRemovalId, setPendingRemovalId] = useState<string>();
	const selection = useSelection(members.length, {hintText: 'players', pageSize: layout.members.height});
	const selectedMember = isMemberListFocused || !isHost ? members[selection.index] : undefined;
	const isConfirmingRemoval = selectedMember !== undefined && selectedMember.id === pendingRemovalId;
	const approvalPrompt = createApprovalPrompt(membership, room, showResult);

	function removeMember({id}: MemberInfo): void {
		setPendingRemovalId(isConfirmingRemoval ? undefined : id);
		if (isConfirmingRemoval) showResult(membership.removeMember(id));
	}

	function toggleFocus(): void {
		setMemberListFocused(!isMemberListFocused);
		setPendingRemovalId(undefined);
	}

	const editName = (): void => send({type: 'editName'});
	const memberKeymap: Keymap = [
		members.length > layout.members.height && selection.binding,
		{keys: ['enter', 'n'], hint: ['Enter', 'your name'], handler: editName},
	];
	const hostKeymap: Keymap = selectedMember
		? [
				selection.binding,
				selectedMember.isYou
					? {keys: ['enter'], hint: ['Enter', 'your name'], handler: editName}
					: !selectedMember.isComputer && {
							keys: ['enter', 'delete'],
							hint: ['Enter', 'remove'],
							handler: () => removeMember(selectedMember),
						},
				{keys: ['tab', 'shift+tab', 'escape'], hint: ['Tab', 'options'], handler: toggleFocus},
			]
		: [
				{keys: ['enter'], hint: ['Enter', 'start'], handler: () => showResult(membership.startRound())},
				selectorState.focusBinding,
				selectorState.cycleBinding,
				{keys: ['tab', 'shift+tab'], hint: ['Tab', 'players'], handler: toggleFocus},
				{keys: ['n'], hint: ['n', 'your name'], handler: editName},
			];
	const keymap: Keymap = [
		...(approvalPrompt?.keymap ?? []),
		...(isHost ? hostKeymap : memberKeymap),
		createReactionBinding(membership),
		{keys: ['escape'], hint: ['Esc', 'leave'], handler: () => send({type: 'openDashboard'})},
	];

	function getStatusMessage(): StatusMessage {
		if (!isHost) return {text: `${formatWaitingMessage(members)} Enter changes your name.`, tone: 'muted'};
		if (isConfirmingRemoval)
			return {text: `Press Enter again to remove ${selectedMember.name}, who cannot come back.`, tone: 'close'};
		if (errorMessage) return errorMessage;
		return (
			approvalPrompt?.message ?? {text: selectorState.selectors[selectorState.focusedIndex]?.hint ?? '', tone: 'muted'}
		);
	}

	const invitationLines: Line[] = [
		...(codeTiles ? [{text: 'Friends join by typing', tone: 'muted'} as const] : []),
		...layout.commandLines.map(text => ({text, bold: true})),
		...layout.noticeLines.map((text): Line => ({text, tone: 'muted'})),
	];
	return (
		<ScreenShell
			title={`Room ${code}`}
			status={appendApplicantCount(formatCount(members.length, 'player'), room)}
			help={[...getHelpParagraphs(config), ...togetherPage.instructions]}
		>
			<Frame isCopyable keymap={keymap}>
				<Box width={width} alignSelf="center" flexDirection="column" alignItems="center" rowGap={gap} paddingTop={gap}>
					{codeTiles && <TileGrid tiles={[createTiles(code, 'selected')]} size={codeTiles.size} />}
					<Lines lines={invitationLines} width={width} align="center" />
					<Box width={width} flexDirection={isStacked ? 'column' : 'row'} justifyContent="space-between" rowGap={1}>
						<Box flexDirection="column">
							{hasHeadings && <Lines lines={[formatHeading('Next round')]} />}
							<OptionSelectors
								state={selectedMember ? {...selectorState, focusedIndex: -1} : selectorState}
								{...layout.options}
							/>
							<Lines lines={formatRules(config.game.instructions[0] ?? '', layout.options.width, layout.rulesHeight)} />
						</Box>
						<Box flexDirection="column">
							{hasHeadings && <Lines lines={[formatHeading('Players')]} />}
							<List
								items={members}
								index={selection.index}
								{...layout.members}
								isFocused={isMemberListFocused}
								formatItem={formatMember}
							/>
						</Box>
					</Box>
					<Box flexDirection="column" alignItems="center">
						<Box width={width} paddingLeft={isStacked ? 0 : 2}>
							<Message message={getStatusMessage()} rows={layout.messageHeight} />
						</Box>
						<ReactionRow membership={membership} width={width} />
					</Box>
				</Box>
			</Frame>
		</ScreenShell>
	);
}
