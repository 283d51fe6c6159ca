import {describe, expect, test} from 'vitest';
import {runCommand} from '../../source/cli/run.ts';
import {kindNames} from '../../source/playground/buggles/constants.ts';
import {captureOutput} from '../cli/capture-output.ts';
import {writeTempFile} from '../support/temp-directory.ts';

const runBuggles = (...words) => captureOutput(() => runCommand(['buggles', ...words], {}));

function checkScript(kindName: string, statements: string) {
	const code = `let flag = false;\nexport function tick(b) {\n\t${statements}\n}`;
	return runBuggles('--exercise', kindName, '--buggle', writeTempFile('mine.js', code));
}

const switchBrush = 'b.isBrushDown() ? b.brushUp() : b.brushDown();';

test.for([
	['knight', 'b.forward(2); b.left(); b.forward(); b.right();'],
	['knight', 'b.forward(); b.forward(); b.right(); b.backward(); b.left();'],
	['toggle', 'b.isOverBagel() ? b.pickUpBagel() : b.dropBagel(); b.forward();'],
	['toggle', 'try { b.dropBagel(); } catch { b.pickUpBagel(); } b.forward(1);'],
	['counting', 'if (b.isOverBagel()) b.pickUpBagel(); b.forward();'],
	['counting', 'while (b.isOverBagel()) b.pickUpBagel(); b.left(); b.left(); b.backward(); b.left(); b.left();'],
	['painting', `if (b.isOverBagel()) { b.pickUpBagel(); ${switchBrush} } b.forward();`],
	[
		'painting',
		'if (b.isOverBagel()) { b.pickUpBagel(); flag = !flag; } if (flag) b.brushDown(); b.forward(); b.brushUp();',
	],
	['wandering', 'if (b.isOverBagel()) b.left(); b.forward();'],
	['wandering', 'for (let turn = 0; turn < 3 && b.isOverBagel(); turn++) b.right(); b.forward();'],
])('a correct %s script passes: %s', async ([kindName, statements]) => {
	expect(await checkScript(kindName, statements)).toEqual({
		code: 0,
		stdout: expect.stringContaining(`mine.js behaves like the ${kindName} buggle`),
		stderr: '',
	});
});

test.for([
	['knight', 'b.forward(2); b.left(); b.forward();', 'an open field', 1, /Heading +east +north/],
	['knight', 'b.left(); b.forward(); b.right(); b.forward(2);', 'a path between walls', 1, /Error +none +hits a wall/],
	[
		'knight',
		'b.brushDown(); b.forward(2); b.left(); b.forward(); b.right();',
		'an open field',
		1,
		/Paint at \(1, 1\) +none +blue/,
	],
	[
		'toggle',
		'if (b.isOverBagel()) b.pickUpBagel(); if (!b.isOverBagel()) b.dropBagel(); b.forward();',
		'some bagels',
		2,
		/Bagel at \(2, 1\) +no +yes/,
	],
	['toggle', 'b.dropBagel(); b.forward();', 'some bagels', 2, /Error +none +a bagel is already there/],
	['counting', 'b.forward(); if (b.isOverBagel()) b.pickUpBagel();', 'some bagels', 2, /Bagels picked up +0 +1/],
	['counting', 'b.pickUpBagel(); b.forward();', 'some bagels', 1, /mine.js, line 3: There is no bagel/],
	[
		'counting',
		'if (b.isOverBagel()) b.pickUpBagel(); if (!b.isFacingWall()) b.forward();',
		'some bagels',
		10,
		/Error +hits a wall +none/,
	],
	[
		'counting',
		'if (b.isOverBagel() && b.getTicks() > 1) b.pickUpBagel(); b.forward();',
		'a bagel in every cell',
		1,
		/picked up +1 +0/,
	],
	[
		'counting',
		'if (b.isOverBagel()) b.pickUpBagel(); if (b.isFacingWall()) b.stop(); b.forward();',
		'some bagels',
		10,
		/hits a wall +the script fails/,
	],
	[
		'painting',
		'if (b.isOverBagel()) { b.pickUpBagel(); b.brushDown(); } b.forward();',
		'two stripes',
		6,
		/Paint at \(6, 1\) +none +blue/,
	],
	[
		'painting',
		`b.setColour('red'); if (b.isOverBagel()) { b.pickUpBagel(); ${switchBrush} } b.forward();`,
		'two stripes',
		3,
		/blue +red/,
	],
	['wandering', 'if (b.isOverBagel()) b.left(); else b.forward();', 'one turn', 3, /Position +\(3, 3\) +\(3, 2\)/],
	['wandering', 'if (b.isOverBagel()) b.right(); b.forward();', 'one turn', 3, /Heading +north +south/],
	['wandering', 'while (true);', 'one turn', 1, /took over half a second/],
])('a wrong %s script fails at its first difference: %s', async ([kindName, statements, worldName, tick, detail]) => {
	const {code, stdout} = await checkScript(kindName, statements);
	expect(code).toBe(1);
	expect(stdout).toMatch(new RegExp(`at tick ${tick}\\.\nWorld \\d of \\d: ${worldName}\\.`));
	expect(stdout).toMatch(detail);
});

test('a failure shows the world, and the expected state beside the actual one', async () => {
	const {stdout} = await checkScript('painting', `if (b.isOverBagel()) { ${switchBrush} } b.forward();`);
	expect(stdout).toMatchInlineSnapshot(`
		"mine.js differs from the painting buggle at tick 3.
		World 1 of 6: two stripes.

		At the start
		1  >  .  o  .  .  o  .  o  .  o  .
		   1  2  3  4  5  6  7  8  9  10 11

		Expected after tick 3                  Actual after tick 3
		1  .  .  *  >  .  o  .  o  .  o  .     1  .  .  o* >  .  o  .  o  .  o  .
		   1  2  3  4  5  6  7  8  9  10 11       1  2  3  4  5  6  7  8  9  10 11

		^ > v < the buggle, o a bagel, * paint, # a wall. The edge is a wall too.

		                   Expected   Actual
		Bagels picked up   1          0
		Bagel at (3, 1)    no         yes
		"
	`);
});

test("a failure prints the script's output in the failing world only", async () => {
	const statements = 'console.log(b.getHeading()); if (b.isOverBagel() && b.getTicks() > 1) b.left(); b.forward();';
	expect((await checkScript('wandering', statements)).stderr).toBe('north\n');
});

describe.for(kindNames)('the %s exercise', kindName => {
	test('prints its task in a starting script, which runs and does not pass yet', async () => {
		const {code, stdout} = await runBuggles('--exercise', kindName);
		expect([code, stdout]).toEqual([0, expect.stringContaining(`--exercise ${kindName} --buggle mine.js`)]);
		const path = writeTempFile('mine.js', stdout);
		const run = await runBuggles('--buggle', path, '--ticks', '2', '--json');
		expect(JSON.parse(run.stdout)).toMatchObject({x: 3, error: null});
		expect((await runBuggles('--exercise', kindName, '--buggle', path)).code).toBe(1);
	});

	test('is passed by that built-in kind alone', async () => {
		for (const otherName of kindNames) {
			const {code} = await runBuggles('--exercise', kindName, '--buggle', otherName);
			expect(code, otherName).toBe(otherName === kindName ? 0 : 1);
		}
	});
});

test.for([
	['--exercise night', 2, '--exercise must be knight, '],
	['--exercise knight --world loop', 2, 'cannot go with --world'],
	['--exercise knight --buggle nowhere.js', 1, 'nowhere.js does not exist.'],
])('%s is rejected with a message', async ([words, code, message]) => {
	expect(await runBuggles(...words.split(' '))).toEqual({code, stdout: '', stderr: expect.stringContaining(message)});
});
