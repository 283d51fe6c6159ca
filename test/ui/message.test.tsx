import {Box} from 'ink';
import {expect, test} from 'vitest';
import {Message} from '../../source/ui/components/message.tsx';
import {renderScreen} from '../support/screen.tsx';

async function renderMessage(text: string, rows: number) {
	const message = <Message message={{text, tone: 'muted'}} rows={rows} />;
	return (await renderScreen(() => <Box width={10}>{message}</Box>)).getScreen();
}

test('a wrapped line never starts with a space', async () => {
	expect(await renderMessage('abcd efghi jkl', 2)).toBe('abcd efghi\njkl');
});

test('a message is truncated to its row count', async () => {
	expect(await renderMessage('abcd efghi jkl', 1)).toBe('abcd efgh…');
});
