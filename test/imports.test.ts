import {globSync, readFileSync} from 'node:fs';
import {posix} from 'node:path';
import {describe, expect, test} from 'vitest';

/** The directories of `source/`, from the top layer down. A module may import its own layer and those below it. */
const layers = [
	'build',
	'cli',
	'server',
	'app',
	'games',
	'playground',
	'ui',
	'engine',
	'terminal',
	'arguments',
	'storage',
	'word-lists',
	'dictionary',
	'utils',
];

/** `path` and the local `imports` are relative to `source/`. `packages` includes Node's built-in modules. */
type Module = {path: string; code: string; imports: string[]; packages: string[]};

/** Finds static, type-only, side-effect and dynamic imports, and re-exports. */
function parseModule([path, source]: [string, string]): Module {
	const code = source.replace(/^\s*(?:\/\*[\s\S]*?\*\/|\/\/.*)/gm, '');
	const specifiers = Array.from(code.matchAll(/(?:\bfrom |^import |\bimport\()'([^'\s]+)'/gm), match => match[1]);
	const {local = [], packages = []} = Object.groupBy(specifiers, name => (name.startsWith('.') ? 'local' : 'packages'));
	return {path, code, packages, imports: local.map(name => posix.join(posix.dirname(path), name))};
}

const getLayerIndex = (path: string) => layers.indexOf(path.split('/')[0]);
const getGameId = (path: string) => /^games\/(?!shared\/)([^/]+)\//.exec(path)?.[1];
const isReactPackage = (name: string) => /^(react|ink|@xstate\/react)\b/.test(name);
const isReactModule = ({path, packages}: Module) => path.endsWith('.tsx') || packages.some(isReactPackage);
const usesNode = ({packages}: Module) => packages.some(name => name.startsWith('node:'));
const importsReact = (module: Module) =>
	isReactModule(module) || module.imports.some(path => path.endsWith('.tsx') || path.startsWith('ui/'));

type Rule = {
	title: string;
	isViolation(module: Module, modules: Map<string, Module>): boolean;
	/** Source code by path. Each of these files violates the rule. */
	violations: Record<string, string>;
};

const rules: Rule[] = [
	{
		title: 'every module is in a layer',
		isViolation: ({path}) => getLayerIndex(path) === -1,
		violations: {'misc/a.ts': '', 'a.ts': ''},
	},
	{
		title: 'no module imports a higher layer',
		isViolation: ({path, imports}) => imports.some(target => getLayerIndex(target) < getLayerIndex(path)),
		violations: {
			'ui/a.ts': "import type {App} from '../app/app.tsx';",
			'ui/b.ts': "await import('../app/app.tsx');",
			'ui/c.ts': "import '../app/app.tsx';",
			'ui/d.ts': "export {App} from '../app/app.tsx';",
		},
	},
	{
		title: 'only games/index.ts, cli/ and build/ import a game from outside its directory',
		isViolation: ({path, imports}) =>
			!/^(cli\/|build\/|games\/index\.ts$)/.test(path) &&
			imports.map(getGameId).some(gameId => gameId !== undefined && gameId !== getGameId(path)),
		violations: {
			'games/ghost/a.ts': "import {a} from '../boggle/a.ts';",
			'games/shared/a.ts': "import {a} from '../boggle/a.ts';",
			'app/a.ts': "import {a} from '../games/boggle/a.ts';",
		},
	},
	{
		title: "engine/ and the games' rules import neither React nor node:*",
		isViolation: module =>
			/^engine\/|^games\/.*rules\.ts$/.test(module.path) && (importsReact(module) || usesNode(module)),
		violations: {
			'engine/a.ts': "import type {ReactNode} from 'react';",
			'engine/b.ts': "import {join} from 'node:path';",
			'engine/c.tsx': '',
			'games/ghost/rules.ts': "import {themes} from '../../ui/theme.ts';",
		},
	},
	{
		title: "the games' rules use neither the system clock nor Math.random",
		isViolation: ({path, code}) =>
			/^games\/.*rules\.ts$/.test(path) && /\bDate\b|Temporal\.Now|Math\.random/.test(code),
		violations: {
			'games/a/rules.ts': 'Date.now();',
			'games/b/rules.ts': 'Temporal.Now.instant();',
			'games/c/rules.ts': 'Math.random();',
		},
	},
	{
		title: 'outside ui/, screens name neither colours nor borders',
		isViolation: ({path, code, imports, packages}) =>
			/^(app|games|playground|server\/screens)\//.test(path) &&
			(packages.includes('chalk') ||
				imports.includes('ui/drawing/style.ts') ||
				/\b(color|backgroundColor|border(Style|Color))=|\bdimColor\b|\buseTheme\(|[┌┐└┘╭╮╰╯├┤┬┴┼╔╗╚╝┏┓┗┛]/.test(code)),
		violations: {
			'games/a/a.tsx': '<Text color="red" />;',
			'games/a/b.tsx': '<Box borderStyle="round" />;',
			'app/a.ts': 'const {tones} = useTheme();',
			'app/b.ts': "import {getSgr} from '../ui/drawing/style.ts';",
			'playground/a.ts': "import chalk from 'chalk';",
			'server/screens/a.ts': "const corner = '╭';",
		},
	},
	{
		title: 'server/rooms/ does not import React',
		isViolation: module => module.path.startsWith('server/rooms/') && importsReact(module),
		violations: {
			'server/rooms/a.ts': "import {Text} from 'ink';",
			'server/rooms/b.ts': "import {Page} from '../screens/page.tsx';",
		},
	},
	{
		title: 'only cli/, build/ and the local terminal use process, which SSH sessions share',
		isViolation: ({path, code, packages}) =>
			!/^(cli\/|build\/|terminal\/local\.ts$)/.test(path) &&
			(packages.includes('node:process') || /\bprocess(\??\.\w|\[)|[=(,] ?process[,;)]/.test(code)),
		violations: {
			'app/a.ts': 'process.exit();',
			'app/b.ts': 'const {env} = process;',
			'app/c.ts': "addListener(process, 'exit', close);",
			'terminal/a.ts': "import {env} from 'node:process';",
		},
	},
];

function findViolations({isViolation}: Rule, sources: [string, string][]) {
	const modules = new Map(sources.map(parseModule).map(module => [module.path, module]));
	return [...modules.values()].filter(module => isViolation(module, modules)).map(({path}) => path);
}

const projectSources = globSync('**/*.{ts,tsx,js}', {cwd: 'source'}).map((path): [string, string] => [
	path.replaceAll('\\', '/'),
	readFileSync(`source/${path}`, 'utf8'),
]);

test('every layer has modules, and every local import resolves to one', () => {
	const paths = new Set(projectSources.map(([path]) => path));
	const importedPaths = new Set(projectSources.map(parseModule).flatMap(({imports}) => imports));
	expect(new Set(paths.values().map(getLayerIndex)).size).toBe(layers.length);
	expect(importedPaths).toContain('utils/result.ts');
	expect([...importedPaths.difference(paths)]).toEqual([]);
});

describe.for(rules)('$title', rule => {
	test('holds in source/', () => {
		expect(findViolations(rule, projectSources)).toEqual([]);
	});

	test('reports each example violation', () => {
		expect(findViolations(rule, Object.entries(rule.violations))).toEqual(Object.keys(rule.violations));
	});
});
