import {Box} from 'ink';
import {type ReactNode, useState} from 'react';
import {useApp} from '../../app/app-context.ts';
import type {Page} from '../../app/environment.ts';
import {Frame} from '../../ui/components/frame.tsx';
import {fitKeyboard, Keyboard, useKeyboard} from '../../ui/components/keyboard.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../ui/components/message.tsx';
import {Prompt, usePrompt} from '../../ui/components/prompt.tsx';
import {createTiles, TileGrid} from '../../ui/components/tile-grid.tsx';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import type {Keymap} from '../../ui/keymap.ts';
import type {Line} from '../../ui/line.ts';
import {fitTiles} from '../../ui/tile-layout.ts';
import {ok} from '../../utils/result.ts';
import {maxNameWidth, type NameService} from '../players/names.ts';
import type {SessionUser} from '../sessions/session-user.ts';

const greetingTiles = createTiles('HELLO', 'selected');
const promptWidth = 30;
const messageHeight = 2;

function NameScreen({user, names}: {user: SessionUser; names: NameService}): ReactNode {
	const {send} = useApp();
	const area = useLayout();
	const [message, setMessage] = useState<StatusMessage>();
	const prompt = usePrompt({hintText: 'a name', maxLength: maxNameWidth, onType: handleTyping});
	const keyboard = useKeyboard({selectKey: 'space', onPress: appendLetter});
	const isNewPlayer = user.hasKey && !names.getChosenName(user.id);
	const isBlank = prompt.text.trim() === '';

	function handleTyping(): void {
		setMessage(undefined);
		keyboard.hideCursor();
	}

	function appendLetter(letter: string): void {
		setMessage(undefined);
		prompt.setText(prompt.text ? prompt.text + letter : letter.toUpperCase());
	}

	function submitName(): void {
		const result = isBlank ? ok() : names.chooseName(user, prompt.text);
		if (result.ok) send({type: 'goBack'});
		else setMessage(createErrorMessage(result.error.message));
	}

	const keymap: Keymap = [
		{keys: ['enter'], hint: ['Enter', isBlank ? 'skip' : 'save'], handler: submitName},
		...keyboard.keymap,
		...prompt.keymap,
	];
	const lines: Line[] = [
		{text: isNewPlayer ? 'Welcome! What is your name?' : 'What would you like to be called?', bold: true},
		{text: `For now you are ${user.getName()}.`, tone: 'muted'},
		{text: user.hasKey ? 'A name stays with your SSH key.' : "A guest's name lasts until they leave.", tone: 'muted'},
	];
	const keyboardLayout = fitKeyboard({...area, height: Math.max(5, Math.floor(area.height / 3))}, keyboard.rows);
	// The prompt and the three gaps take four rows.
	const greetingHeight = area.height - lines.length - messageHeight - keyboardLayout.height - 4;
	const {size} = fitTiles({...area, height: greetingHeight}, greetingTiles.length, 1);
	return (
		<Frame keymap={keymap}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				{greetingHeight > 0 && <TileGrid tiles={[greetingTiles]} size={size} />}
				<Lines lines={lines} align="center" />
				<Prompt prompt={prompt} label="Name" width={promptWidth} />
				<Box flexDirection="column" alignItems="center">
					<Message message={message} rows={messageHeight} />
					<Keyboard keyboard={keyboard} layout={keyboardLayout} />
				</Box>
			</Box>
		</Frame>
	);
}

export function createNamePage(user: SessionUser, names: NameService): Page {
	return {
		id: 'name',
		title: 'Your name',
		logoText: 'HELLO',
		get summary() {
			const detail = user.hasKey ? 'Choose what other players call you.' : 'Nothing is saved for a guest.';
			return `You are ${user.getName()}. ${detail}`;
		},
		instructions: [
			`A name is up to ${maxNameWidth} letters, digits and spaces. Nobody else can take it, or one that looks like it.`,
			'The server knows you by your SSH key, and keeps your name, statistics, settings and lists for it. Without a key you are a guest, and nothing is kept. To make one, run ssh-keygen and connect again.',
		],
		load: async () => () => <NameScreen user={user} names={names} />,
		createLinePage: () => ({
			lines: [`You are ${user.getName()}. Type a new name, or press Enter to keep it.`],
			submitLine(line) {
				const result = line === '' ? ok() : names.chooseName(user, line);
				return result.ok ? ok(`You are ${user.getName()}.`) : result;
			},
		}),
	};
}
