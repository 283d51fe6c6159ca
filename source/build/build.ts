// Runs the build step that the first argument names: `words` or `code`.
import {cpSync, globSync, rmSync} from 'node:fs';
import {bundleProgram} from './bundle.ts';

async function buildWords(): Promise<void> {
	const {compileWords} = await import('./words/compile.ts');
	rmSync('dist/words', {recursive: true, force: true});
	compileWords('dist/words');
	for (const directory of ['words/lists', 'words/phrases', 'words/compiled'])
		cpSync(directory, `dist/${directory}`, {recursive: true});
}

async function buildCode(): Promise<void> {
	// Chunk names contain a hash, so an earlier build's files would accumulate and be packed.
	for (const path of globSync('dist/*', {exclude: ['dist/words']})) rmSync(path, {recursive: true});
	await bundleProgram('source/cli/bin.ts', 'dist');
}

await (process.argv[2] === 'words' ? buildWords() : buildCode());
