import {builtinModules, createRequire} from 'node:module';
import type {Plugin} from 'esbuild';

const require = createRequire(import.meta.url);
const packageNames = ['react', 'react/jsx-runtime'];
const moduleNamePattern = new RegExp(`^(node:.+|${[...builtinModules, ...packageNames].join('|')})$`);

/** An ES module with the exports of the CommonJS module `name`. Tree shaking removes those that are never imported. */
function generateFacade(name: string): string {
	const exportNames = Object.keys(require(name)).filter(key => /^[a-z]\w*$/i.test(key) && key !== 'default');
	return [
		`const $module = require(${JSON.stringify(name)});`,
		'export default $module;',
		...exportNames.map(key => `const $${key} = /* @__PURE__ */ (() => $module.${key})(); export {$${key} as ${key}};`),
	].join('\n');
}

/**
 * Importing a CommonJS module is slow in two ways. For a built-in module, Node evaluates every lazy export, which loads
 * 40 more modules. For React, esbuild defines a getter per export in each importing file. A facade reads the used
 * exports, once.
 */
export const facadesPlugin: Plugin = {
	name: 'facades',
	setup({onResolve, onLoad}) {
		onResolve({filter: moduleNamePattern}, ({kind, path}) => {
			if (kind !== 'import-statement') return undefined;
			return {path: builtinModules.includes(path) ? path.replace(/^(node:)?/, 'node:') : path, namespace: 'facade'};
		});
		onLoad({filter: /./, namespace: 'facade'}, ({path}) => ({
			contents: generateFacade(path),
			resolveDir: import.meta.dirname,
		}));
	},
};
