import {readFileSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {build, type Plugin, transform} from 'esbuild';
import {lazyPackageNames} from '../word-lists/packages.ts';
import {facadesPlugin} from './facades.ts';
import {collectLicenses} from './licenses.ts';

const shimsDirectory = join(import.meta.dirname, 'shims');
const shimFiles = {'@alcalzone/ansi-tokenize': 'ansi-tokenize.ts', 'string-width': 'string-width.ts'};

/** Like esbuild's `alias` option, except that a shim can import the package that it replaces. */
const shimsPlugin: Plugin = {
	name: 'shims',
	setup({onResolve}) {
		for (const [packageName, fileName] of Object.entries(shimFiles)) {
			onResolve({filter: new RegExp(`^${packageName}$`)}, ({importer}) =>
				dirname(importer) === shimsDirectory ? undefined : {path: join(shimsDirectory, fileName)},
			);
		}
	},
};

/**
 * ssh2 identifies its `Session` class by name. `keepNames` is limited to that file, because it adds a call wherever a
 * closure is created: for the whole bundle, it makes the Buggle interpreter five times slower.
 */
const keepNamesPlugin: Plugin = {
	name: 'keep-names',
	setup({onLoad}) {
		onLoad({filter: /ssh2.lib.server\.js$/}, async ({path}) => {
			const {code} = await transform(readFileSync(path), {keepNames: true, sourcefile: path, sourcemap: 'inline'});
			return {contents: code};
		});
	},
};

/** Node has loaded these before it runs a program. */
const preloadedModules = ['buffer', 'events', 'fs', 'module', 'path', 'process', 'url', 'util'];

/** The modules, relative to `source/`, without which the dynamic imports that match `pattern` never run. */
const prerequisites = [
	{pattern: /./, modules: ['./cli/run.ts', './terminal/crash-message.ts', ...preloadedModules]},
	{pattern: /(\.tsx|\b(module|lines|serve)\.ts)$/, modules: ['./cli/commands/play.ts']},
	{pattern: /(\.tsx|\b(module|serve)\.ts)$/, modules: ['./cli/commands/play-screens.tsx']},
];

/**
 * esbuild creates a chunk for each set of entry points that share a module, which would split a game's launch into
 * 70 chunks at almost 1 ms each. Importing its prerequisites from every dynamic entry point keeps each of them whole.
 */
const prerequisitesPlugin: Plugin = {
	name: 'prerequisites',
	setup({onResolve, onLoad}) {
		onResolve({filter: /^\..*\.tsx?$/}, ({kind, path, resolveDir}) =>
			kind === 'dynamic-import' ? {path: join(resolveDir, path), namespace: 'dynamic-entry'} : undefined,
		);
		onLoad({filter: /./, namespace: 'dynamic-entry'}, ({path}) => {
			const modules = prerequisites.flatMap(({pattern, modules}) => (pattern.test(path) ? modules : []));
			const imports = modules.map(name => `import '${name}';`).join('');
			return {contents: `${imports} export * from ${JSON.stringify(path)};`, resolveDir: dirname(import.meta.dirname)};
		});
	},
};

/** Bundles `entryPoint` as `cli.js` in `outputDirectory`. Each dynamic import is a chunk, which loads on demand. */
export async function bundleProgram(entryPoint: string, outputDirectory: string): Promise<void> {
	const {version} = JSON.parse(readFileSync('package.json', 'utf8')) as {version: string};
	const {metafile} = await build({
		entryPoints: {cli: entryPoint},
		outdir: outputDirectory,
		chunkNames: 'chunks/[name]-[hash]',
		platform: 'node',
		target: 'node26',
		format: 'esm',
		bundle: true,
		splitting: true,
		sourcemap: true,
		minify: true,
		legalComments: 'none',
		metafile: true,
		plugins: [shimsPlugin, keepNamesPlugin, prerequisitesPlugin, facadesPlugin],
		// The optional native addons of ssh2, and Ink's development tools.
		external: ['cpu-features', '*.node', '*/devtools.js'],
		// Bundled code calls `require` only for Node's built-in modules, and for optional addons inside a `try`.
		banner: {js: 'const require = process.getBuiltinModule;'},
		define: {
			packageVersion: JSON.stringify(version),
			'process.env.NODE_ENV': '"production"',
			// Yoga would load Node's HTTP client to fetch its WebAssembly from a data URL.
			fetch: 'undefined',
		},
	});
	const packages = await build({
		entryPoints: Object.fromEntries(lazyPackageNames.map(name => [name, name])),
		outdir: join(outputDirectory, 'chunks'),
		outExtension: {'.js': '.cjs'},
		platform: 'node',
		target: 'node26',
		bundle: true,
		minify: true,
		legalComments: 'none',
		metafile: true,
	});
	Object.assign(metafile.inputs, packages.metafile.inputs);
	Object.assign(metafile.outputs, packages.metafile.outputs);
	writeFileSync(join(outputDirectory, 'licenses.txt'), collectLicenses(metafile));
}
