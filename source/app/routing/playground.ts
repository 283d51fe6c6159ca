import type {Command, FlagValues} from '../../arguments/parser.ts';
import type {BuggleConfig} from '../../playground/buggles/config.ts';
import {kindNames, maxTicks, maxWorldSize, worldNames} from '../../playground/buggles/constants.ts';
import {formatList, formatNumber} from '../../utils/format.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';
import type {LocalFiles, Page} from '../environment.ts';
import {type AppCommand, isPathLike, type RouteResult} from './app-command.ts';

function createBugglesPage(config: BuggleConfig): Page {
	return {
		id: 'buggles',
		title: 'Buggle World',
		summary: 'Watch a buggle follow one small rule, tick by tick. Its world has walls and bagels.',
		logoText: 'BUGGLE',
		instructions: [
			'A buggle lives on a grid with walls and bagels, and follows its rule once each tick. While its brush is down, it paints each cell that it leaves. Walking into a wall is an error, which stops the run; so is picking up a bagel where there is none, or dropping one on another.',
			'The arrow is the buggle, and o is a bagel; a buggle in round brackets stands on one. Square brackets are your cursor. Tab goes on to the options, where Place says what Space or a click puts down, and then to the buttons.',
			'Guess where it will go, then run it. Change the world at any time, and step back through ticks and changes alike. Reset keeps what you laid out before the first tick.',
			'To try a rule of your own, put it in a JavaScript file, such as: export function tick(buggle) { buggle.forward(); buggle.left(); } Then, on your own computer, run wordcade buggles --buggle ./mine.js',
			'To practise, write one of the five kinds yourself: wordcade buggles --exercise knight',
		],
		load: async () => (await import('../../playground/buggles/screen.tsx')).createBugglesScreen(config),
	};
}

const circlePage: Page = {
	id: 'circle',
	title: 'Circle',
	summary: 'Leave dots around a circle, and see which are inside it.',
	logoText: 'CIRCLE',
	instructions: [
		'The circle has its centre at (110, 120) and a radius of 100. As on most screens, x grows to the right and y grows downwards.',
		'Click, or press Space, to leave a dot: a green one with a tick if the point is inside the circle, and a red one with a cross if it is not. A point is inside when its distance from the centre is less than the radius, so one exactly on the edge is outside. Shorten the stride, and try (209, 120) and (210, 120).',
	],
	load: async () => (await import('../../playground/circle/screen.tsx')).CircleScreen,
};

const defaultBugglesPage = createBugglesPage({});

/** In the dashboard's order. */
export const playgroundPages: Page[] = [defaultBugglesPage, circlePage];

/** Undefined over SSH. */
type BuggleFileAccess = Pick<LocalFiles, 'exists' | 'buggles'> | undefined;
type NameOrFileFlag<Name, Content> = {flag: string; names: readonly Name[]; readFile?(path: string): Result<Content>};

/** Resolves `text` to one of `names`, or else to the content of the file at that path. */
function resolveNameOrFile<Name extends string, Content>(
	text: string | undefined,
	{flag, names, readFile}: NameOrFileFlag<Name, Content>,
	files: BuggleFileAccess,
): RouteResult<Name | Content | undefined> {
	const name = names.find(candidate => candidate === text?.toLowerCase());
	if (text === undefined || name) return ok(name);
	if (readFile && (files?.exists(text) || isPathLike(text))) {
		const content = readFile(text);
		return content.ok ? content : err('unusable-file', content.error.message);
	}
	const prefix = readFile ? 'There is no file or' : 'Files cannot be opened here, and there is no';
	return err('invalid-argument', `${prefix} ${flag} ${quoteText(text)}. Choose from ${formatList(names, 'or')}.`);
}

export function parseBuggleFlags(values: FlagValues, files: BuggleFileAccess): RouteResult<BuggleConfig> {
	const ticks = values.ticks === undefined ? undefined : Number(values.ticks.replace(/[,_](?=\d{3})/g, ''));
	if (ticks !== undefined && !(Number.isInteger(ticks) && ticks >= 0 && ticks <= maxTicks)) {
		const message = `--ticks must be a whole number from 0 to ${formatNumber(maxTicks)}, not ${quoteText(values.ticks ?? '')}.`;
		return err('invalid-argument', message);
	}
	const {readScript, readWorld} = files?.buggles ?? {};
	const kind = resolveNameOrFile(values.buggle, {flag: 'buggle', names: kindNames, readFile: readScript}, files);
	if (!kind.ok) return kind;
	const world = resolveNameOrFile(values.world, {flag: 'world', names: worldNames, readFile: readWorld}, files);
	return world.ok ? ok({kind: kind.value, world: world.value, ticks}) : world;
}

function describeCommand({id, summary, instructions}: Page): Command {
	return {name: id, summary, description: instructions, flags: []};
}

export const bugglesCommand: AppCommand = {
	...describeCommand(defaultBugglesPage),
	flags: [
		{
			name: 'buggle',
			argument: 'KIND',
			help: `${kindNames.join(', ')}, or on your own computer a JavaScript file that exports a function tick(buggle)`,
		},
		{
			name: 'world',
			argument: 'WORLD',
			help: `${worldNames.join(', ')}, or on your own computer a file of up to ${formatNumber(maxWorldSize)} rows and columns: . is empty, o a bagel, # a wall, and one of ^ > v < the buggle`,
		},
		{name: 'ticks', argument: 'N', help: 'How many ticks a run lasts (default: until an error)'},
		{
			name: 'exercise',
			argument: kindNames,
			help: 'On your own computer: print the task of writing this kind, or check the script in --buggle against it',
		},
	],
	createRoute({values}, {files}) {
		if (values.exercise)
			return err('invalid-argument', '--exercise checks a script, so it works only on your own computer.');
		const config = parseBuggleFlags(values, files);
		return config.ok ? ok({type: 'openPage', page: createBugglesPage(config.value)}) : config;
	},
};

export const playgroundCommands: AppCommand[] = [
	bugglesCommand,
	{...describeCommand(circlePage), createRoute: () => ok({type: 'openPage', page: circlePage})},
];
