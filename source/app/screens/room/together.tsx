import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {alphabet} from '../../../dictionary/word-graph.ts';
import type {ArenaService} from '../../../engine/arena.ts';
import {type RoomListing, type RoomRequest, roomCodeLength} from '../../../engine/room.ts';
import {Frame} from '../../../ui/components/frame.tsx';
import {fitKeyboard, Keyboard, useKeyboard} from '../../../ui/components/keyboard.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {List} from '../../../ui/components/list.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {Prompt, usePrompt} from '../../../ui/components/prompt.tsx';
import {TileGrid, type TileSpec} from '../../../ui/components/tile-grid.tsx';
import {useExternalStore} from '../../../ui/hooks/use-external-store.ts';
import {useLayout} from '../../../ui/hooks/use-layout.ts';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {formatTable, type Line} from '../../../ui/line.ts';
import {fitTiles} from '../../../ui/tile-layout.ts';
import {formatCount} from '../../../utils/format.ts';
import {useApp} from '../../app-context.ts';
import type {AppEnvironment, AppRoomService} from '../../environment.ts';
import type {Route} from '../../machine/events.ts';
import {getDefaultRoomConfig} from '../../routing/room-commands.ts';
import {HostingInstructions} from './hosting-instructions.tsx';

const maxListWidth = 68;
const maxListHeight = 8;
/** The rows of the two headings, the keyboard and the message. */
const fixedRowCount = 4;

function formatListings(listings: RoomListing[], width: number): Line[] {
	const rows = listings.map(({code, game, host, playerCount}): Line[] => [
		['Join ', {text: code, bold: true}],
		game,
		host,
		{text: formatCount(playerCount, 'player'), tone: 'muted'},
	]);
	return formatTable([{}, {}, {}, {align: 'right'}], rows, width);
}

function createCodeTiles(code: string): TileSpec[] {
	return Array.from({length: roomCodeLength}, (_, index) => ({
		text: code.charAt(index),
		state: index < code.length ? 'selected' : 'empty',
	}));
}

type RoomPickerProps = {environment: AppEnvironment; roomService: AppRoomService; arenaService: ArenaService};

function RoomPicker({environment, roomService, arenaService}: RoomPickerProps): ReactNode {
	const {send} = useApp();
	const area = useLayout();
	const listings = useExternalStore(roomService.listings);
	const arenaPlayerCount = useExternalStore(arenaService.occupants).length;
	const [errorMessage, setErrorMessage] = useState<StatusMessage>();
	const codePrompt = usePrompt({
		hintText: 'a code',
		maxLength: roomCodeLength,
		lettersOnly: true,
		onType: () => setErrorMessage(undefined),
	});
	const keyboard = useKeyboard({
		onPress: letter => codePrompt.setText(codePrompt.text + letter),
		selectKey: 'space',
		rows: [alphabet],
	});
	const createRoomRoute = (request: RoomRequest): Route => ({type: 'enterRoom', roomService, request});
	const routes: Route[] = [
		{type: 'enterArena', arenaService},
		createRoomRoute({config: getDefaultRoomConfig(environment)}),
		...listings.map(({code}) => createRoomRoute({code})),
	];
	const arenaLine: Line = [
		'Join the arena',
		{text: `  Boggle, ${arenaPlayerCount > 0 ? `${arenaPlayerCount} playing` : 'always on'}`, tone: 'muted'},
	];
	const gap = Number(area.height >= 20);
	const listWidth = Math.min(area.width, maxListWidth);
	const codeTiles = fitTiles({...area, height: Math.floor(area.height / 4)}, roomCodeLength, 1);
	const listHeight = Math.min(maxListHeight, area.height - codeTiles.height - fixedRowCount - 5 * gap);
	const {index, binding} = useSelection(routes.length, {hintText: 'choose', pageSize: listHeight});

	function openRoute(route: Route | undefined): void {
		codePrompt.setText('');
		if (route) send(route);
	}

	function submitSelection(): void {
		if (codePrompt.text === '') openRoute(routes[index]);
		else if (codePrompt.text.length < roomCodeLength)
			setErrorMessage(createErrorMessage(`A code has ${roomCodeLength} letters.`));
		else openRoute(createRoomRoute({code: codePrompt.text}));
	}

	const keymap: Keymap = [
		...codePrompt.keymap,
		{
			keys: ['enter'],
			hint: ['Enter', codePrompt.text || index !== 1 ? 'join' : 'open a room'],
			handler: submitSelection,
		},
		binding,
		...keyboard.keymap,
	];
	return (
		<Frame keymap={keymap}>
			<Box flexDirection="column" alignItems="center" rowGap={gap}>
				<Lines lines={[{text: "A friend's code", bold: true}]} />
				{/* The tiles show the text, but a prompt receives keys only while it is mounted. */}
				<Box display="none">
					<Prompt prompt={codePrompt} label="" />
				</Box>
				<TileGrid tiles={[createCodeTiles(codePrompt.text)]} size={codeTiles.size} />
				<Keyboard keyboard={keyboard} layout={fitKeyboard({...area, height: 1}, keyboard.rows)} />
				<Message message={errorMessage} />
				<Box flexDirection="column">
					<Lines
						lines={[{text: `  ${formatCount(listings.length, 'room')} listed for anyone to join`, tone: 'muted'}]}
					/>
					<List
						items={[arenaLine, 'Open a new room', ...formatListings(listings, listWidth - 4)]}
						index={index}
						width={listWidth}
						height={listHeight}
						isFocused={codePrompt.text === ''}
						formatItem={line => line}
						onClick={rowIndex => openRoute(routes[rowIndex])}
					/>
				</Box>
			</Box>
		</Frame>
	);
}

export function Together({environment}: {environment: AppEnvironment}): ReactNode {
	const {roomService, arenaService} = environment;
	return roomService && arenaService ? (
		<RoomPicker environment={environment} roomService={roomService} arenaService={arenaService} />
	) : (
		<HostingInstructions />
	);
}
