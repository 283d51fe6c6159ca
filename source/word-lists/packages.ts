import {createRequire} from 'node:module';

type Packages = {
	entities: typeof import('entities');
	fflate: typeof import('fflate');
	papaparse: typeof import('papaparse');
	sax: typeof import('sax');
};

/** The build bundles each of these into its own `NAME.cjs` beside the chunks. */
export const lazyPackageNames: (keyof Packages)[] = ['entities', 'fflate', 'papaparse', 'sax'];

/** Loads a parser on first use. `import()` would not do, because routes and saved rounds read lists synchronously. */
export function loadPackage<Name extends keyof Packages>(name: Name): Packages[Name] {
	return createRequire(import.meta.url)(import.meta.url.endsWith('.ts') ? name : `./${name}.cjs`);
}
