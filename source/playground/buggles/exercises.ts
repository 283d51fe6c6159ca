import {wrapText} from '../../ui/text-layout.ts';
import type {KindName} from './constants.ts';

/** `rows` are the lines of a world file, separated by spaces. That format cannot put the buggle on a bagel. */
export type ExerciseWorld = {name: string; rows: string; startsOnBagel?: true};

type Exercise = {
	task: string;
	/** The script API's calls that a solution needs. */
	calls: string[];
	/** The simplest first, because only the first difference is shown. */
	worlds: ExerciseWorld[];
};

/** Ends the comparison in a world where the built-in buggle meets no error. */
export const exerciseTickLimit = 100;

export const exercises: Record<KindName, Exercise> = {
	knight: {
		task: 'Move like a knight in chess. In each tick, go two cells forward and then one cell to the left, in that order, and end up facing the way you began. Leave the bagels alone.',
		calls: ['forward(steps)', 'left()', 'right()'],
		worlds: [
			{name: 'an open field', rows: '....... ....... ....... >......'},
			{name: 'facing north', rows: '... ... ... ... ..^'},
			{name: 'facing west', rows: '....< ..... .....'},
			{name: 'facing south', rows: 'v.. ... ... ... ...'},
			{name: 'bagels on the way', rows: '....o ..ooo >oo..', startsOnBagel: true},
			{name: 'a path between walls', rows: '####. ##... >..##'},
			{name: 'a wall after one step', rows: '.... >.#.'},
			{name: 'a wall on the left', rows: '..#. >...'},
			{name: 'a single cell', rows: '>'},
		],
	},
	toggle: {
		task: 'In each tick, pick up the bagel if there is one under the buggle, or else drop one. Then go one cell forward. A buggle never runs out of bagels to drop.',
		calls: ['isOverBagel()', 'pickUpBagel()', 'dropBagel()', 'forward()'],
		worlds: [
			{name: 'some bagels', rows: '>o.oo..o.'},
			{name: 'no bagels', rows: '>....'},
			{name: 'a bagel in every cell', rows: '>oooo', startsOnBagel: true},
			{name: 'facing north, with bagels alongside', rows: 'o.o .o. o.o .^.'},
			{name: 'a bagel before a wall', rows: 'o#o.<'},
			{name: 'a single cell', rows: 'v'},
		],
	},
	counting: {
		task: 'In each tick, pick up the bagel if there is one under the buggle. Then go one cell forward. The buggle counts the bagels that it picks up, and getBagels() returns that count.',
		calls: ['isOverBagel()', 'pickUpBagel()', 'forward()', 'getBagels()'],
		worlds: [
			{name: 'some bagels', rows: '>.o.oo..o.'},
			{name: 'no bagels', rows: '>....'},
			{name: 'a bagel in every cell', rows: '>oooooooo', startsOnBagel: true},
			{name: 'facing south, with bagels alongside', rows: '.v. o.o .o. o.o'},
			{name: 'a bagel before a wall', rows: 'o#o.<'},
			{name: 'a single cell with a bagel', rows: '^', startsOnBagel: true},
		],
	},
	painting: {
		task: 'In each tick, if there is a bagel under the buggle, pick it up and switch the brush: down if it is up, and up if it is down. Then go one cell forward. The brush starts up. While it is down, the buggle paints each cell that it leaves. Keep the colour blue.',
		calls: ['isOverBagel()', 'pickUpBagel()', 'isBrushDown()', 'brushDown()', 'brushUp()', 'forward()'],
		worlds: [
			{name: 'two stripes', rows: '>.o..o.o.o.'},
			{name: 'no bagels', rows: '>....'},
			{name: 'bagels side by side', rows: '>ooo..oo.'},
			{name: 'starting on a bagel', rows: '. o . . ^', startsOnBagel: true},
			{name: 'the brush down at a wall', rows: '.#..o.<'},
			{name: 'a bagel before a wall', rows: 'v . o'},
		],
	},
	wandering: {
		task: 'In each tick, turn left if there is a bagel under the buggle, and leave the bagel where it is. Then go one cell forward, whether or not the buggle turned.',
		calls: ['isOverBagel()', 'left()', 'forward()'],
		worlds: [
			{name: 'one turn', rows: '.... .... >.o. ....'},
			{name: 'no bagels', rows: '>....'},
			{name: 'bagels side by side', rows: '.oo >.o'},
			{name: 'starting on a bagel', rows: '... ... .^.', startsOnBagel: true},
			{name: 'an endless loop', rows: 'o..o .... o>.o'},
			{name: 'a turn into a wall', rows: '..#. >.o.'},
		],
	},
};

/** A script that runs, with the task as its first comment, so that it can be redirected to a file. */
export function formatStartingScript(kindName: KindName): string {
	const {task, calls, worlds} = exercises[kindName];
	const paragraphs = [
		`Exercise: ${kindName}`,
		task,
		'Do not avoid walls: walking into one is the error that ends a run.',
		`The check runs your script and the built-in buggle in ${worlds.length} worlds, until an error or for ${exerciseTickLimit} ticks. After each tick it compares position, heading, bagels, paint and errors. Nothing in the rule or the worlds is random, so you do not need Math.random().`,
		`You may need: ${calls.map(call => `buggle.${call}`).join(', ')}`,
		'Save this as mine.js, finish tick, and check it:',
	];
	const comment = wrapText(paragraphs.join('\n\n'), 76).map(line => `// ${line}`.trimEnd());
	return [
		...comment,
		`//   wordcade buggles --exercise ${kindName} --buggle mine.js`,
		'',
		'export function tick(buggle) {',
		'\tbuggle.forward();',
		'}',
	].join('\n');
}
