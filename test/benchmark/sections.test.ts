import {spawnSync} from 'node:child_process';
import {expect, test} from 'vitest';

const runNode = (...args: string[]) => spawnSync(process.execPath, args, {cwd: import.meta.dirname, encoding: 'utf8'});

// The benchmark is not type-checked, and Node cannot load JSX, so a change in source/ could break it unnoticed.
test('an unknown section is rejected with a list of sections, each of which loads in Node', () => {
	const {status, stderr} = runNode('index.ts', 'speed');
	expect(status).toBe(2);
	const sectionNames = /Choose from: (.+)\./.exec(stderr)[1].split(', ');
	const script = sectionNames.map(name => `import {runBenchmark as ${name}} from './${name}.ts';`).join('');
	expect(runNode('--input-type=module', '--eval', script)).toMatchObject({status: 0, stderr: ''});
});
