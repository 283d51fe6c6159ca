import {writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {runCommand} from '../../source/cli/run.ts';
import {createTempDirectory} from '../support/temp-directory.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {captureOutput} from './capture-output.ts';

/** Replaces LIST in `commandLine` with the path of a list. */
function runAnalyze(commandLine: string) {
	const directory = createTempDirectory();
	const listPath = join(directory, 'list.txt');
	writeFileSync(listPath, 'batch\ncatch\nhatch\nzörby\nelephant\nήλιος\nκήπος\n');
	vi.stubEnv('XDG_DATA_HOME', directory);
	onTestFinished(() => void vi.unstubAllEnvs());
	const argv = ['analyze', ...commandLine.split(' ').map(token => (token === 'LIST' ? listPath : token))];
	return captureOutput(() => runCommand(argv, {version: '', wordsDirectory: join(dirname(cliPath), 'words')}));
}

test("--json has the documented members, and counts the list's words of the answer's length", async () => {
	const {code, stdout} = await runAnalyze('HATCH zorby Batch hatch --words LIST --json');
	const [best, skill, luck] = [expect.stringMatching(/^[a-z]{5}$/), expect.any(Number), expect.any(Number)];
	expect(code).toBe(0);
	expect(JSON.parse(stdout)).toEqual({
		guesses: [
			{word: 'zorby', remaining: 2, best, skill, luck},
			{word: 'batch', remaining: 2, best, skill, luck},
			{word: 'hatch', remaining: 1, best: 'hatch', skill: 100, luck: 75},
		],
		botGuesses: expect.arrayContaining(['hatch']),
	});
});

test("an answer that Medium lacks is added, and the report has a sentence per guess and the bot's guesses", async () => {
	const {stdout} = await runAnalyze('qwint stamp house qwint');
	expect(stdout).toMatch(/HOUSE .* This ignored the T that you had found\..*The bot needed \d: .*QWINT\n/s);
});

test('--language selects the answers and the folding', async () => {
	const {stdout} = await runAnalyze('Käse Tisch kaese --language de --json');
	expect(JSON.parse(stdout).guesses.map(({word}) => word)).toEqual(['tisch', 'kaese']);
});

test('a list in another script accepts any guess in that script', async () => {
	const {stdout} = await runAnalyze('ΗΛΙΟΣ ααααα ήλιος --words LIST');
	expect(stdout).toMatch(/ΑΑΑΑΑ +2 .*ΗΛΙΟΣ +1 .*2 possible answers/s);
});

test.for([
	['crane', 'ANSWER GUESS'],
	['cranes slate', '"cranes": Without --words, the answer has 5 letters'],
	['cr4ne slate', '"cr4ne": The answer has only letters'],
	['ήλιος crane', 'Without --words, the answer has only the letters A to Z'],
	['crane slate --separator tab', '--separator says how to read a list file, so it needs --words'],
	['crane cat', '"cat": Too short'],
	['crane xyzzq', 'XYZZQ is not in the dictionary'],
	['crane crane slate', '"slate": The guess before it was already the answer'],
	['word door --words LIST', '"word": No playable word of "list" has this length and script'],
])('analyze %s gets one line and exit code 2', async ([commandLine, expectedMessage]) => {
	const {code, stdout, stderr} = await runAnalyze(commandLine);
	expect([code, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(expectedMessage), '']]);
});
