import {Box, Text} from 'ink';
import {useState} from 'react';
import {expect, test} from 'vitest';
import {Frame} from '../../source/ui/components/frame.tsx';
import {Prompt, usePrompt} from '../../source/ui/components/prompt.tsx';
import {Clickable, InputProvider} from '../../source/ui/input-router.tsx';
import {keys, openApp, renderScreen} from '../support/screen.tsx';

const noop = () => {};
const renderWithInput = node =>
	renderScreen(display => (
		<InputProvider display={display} onInput={noop}>
			{node}
		</InputProvider>
	));

function Field({lettersOnly = false}) {
	const prompt = usePrompt({hintText: 'text', maxLength: 8, lettersOnly});
	return (
		<Frame keymap={prompt.keymap}>
			<Prompt prompt={prompt} label="Field" />
		</Frame>
	);
}

test('a drag and its release go to the box where the press began, with its latest handlers', async () => {
	function Target({name}) {
		const [log, setLog] = useState(name);
		const createHandler = type => cell => setLog(`${log} ${type} ${cell.column},${cell.row}`);
		return (
			<Clickable onClick={createHandler('click')} onDrag={createHandler('drag')} onRelease={createHandler('release')}>
				<Text>{log}</Text>
			</Clickable>
		);
	}
	const app = await renderWithInput(
		<Box flexDirection="column" paddingLeft={2}>
			<Target name="first" />
			<Target name="second" />
		</Box>,
	);
	expect(
		await app.press(
			keys.mouseDown({column: 3, row: 1}),
			keys.drag({column: 4, row: 0}),
			keys.mouseUp({column: 0, row: 5}),
		),
	).toBe('  first\n  second click 1,0 drag 2,-1 release -2,4');
});

test('a field takes a paste as one line, and rejects one that does not fit, stating its limit', async () => {
	const app = await renderWithInput(<Field />);
	expect(await app.press('a', keys.paste('b\nc\n'))).toMatch(/Field +ab c▏/);
	expect(await app.press(keys.paste('defgh'))).toMatch(/Field +ab c▏.*Not pasted: the limit is 8 characters\./s);
	expect(await app.press(keys.paste('defg'))).not.toContain('Not pasted');
	expect(await app.press('h')).toMatch(/Field +ab cdefg▏.*No room: the limit is 8 characters\./s);
});

test('a field of letters rejects a paste with other characters', async () => {
	const app = await renderWithInput(<Field lettersOnly />);
	expect(await app.press(keys.paste(' ab\n'), keys.paste('c1'))).toMatch(/Field +AB▏.*Not pasted: use only letters/s);
});

test('a paste is ignored on a screen with no text field', async () => {
	const app = await openApp();
	const screen = app.getScreen();
	expect(await app.press(keys.paste('d\n\nq'))).toBe(screen);
});

test('pasted words press no shortcut, and a word that is too long rejects them all', async () => {
	const app = await openApp('boggle --difficulty easy --board plntieaodsrcmguh');
	expect(await app.press(keys.paste(`ant\n${'a'.repeat(31)}\n`))).toMatch(/Score 0.*the limit is 30 characters/s);
	expect(await app.press(keys.paste('ant?\t1\ncat, lean!\n'))).toContain('Found 3');
});

test('the rest of a paste is dropped when its round ends', async () => {
	const app = await openApp('wordle --difficulty easy');
	expect(await app.press(keys.paste('cranes'))).toContain('Not pasted: the limit is 5 characters.');
	const guesses = 'crane slate mound fight blurb vouch jumpy waltz quick fjord'.replaceAll(' ', '\n');
	await app.press(keys.paste(guesses));
	expect(app.actor.getSnapshot().context.screen.type).toBe('review');
});
