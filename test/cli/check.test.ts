import {expect, test} from 'vitest';
import {runCheckCommand} from '../../source/cli/commands/check.ts';
import {writeTempFile} from '../support/temp-directory.ts';
import {captureOutput} from './capture-output.ts';

const runCheck = text => captureOutput(() => runCheckCommand(writeTempFile('list.csv', text)));

test('check prints entries on stdout and warnings on stderr', async () => {
	expect(await runCheck('Word,Clue\nCat,A pet\nDog')).toEqual({
		code: 0,
		stdout: 'cat\tA pet\ndog\n',
		stderr: 'Line 1: "Word, Clue" was left out as the header row.\n',
	});
});

test('check prints only the error for an invalid file, and exits with 1', async () => {
	expect(await runCheck('')).toEqual({code: 1, stdout: '', stderr: expect.stringContaining('list.csv is empty.')});
});
