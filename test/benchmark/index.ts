// `npm run bench` runs every section; `npm run bench -- screens boggle` runs one, and passes it the remaining arguments.
import {availableParallelism} from 'node:os';

const sections: Record<string, () => Promise<{runBenchmark(args: string[]): Promise<void> | void}>> = {
	screens: () => import('./screens.ts'),
	languages: () => import('./languages.ts'),
	lines: () => import('./lines.ts'),
	idle: () => import('./idle.ts'),
	commands: () => import('./commands.ts'),
	solver: () => import('./solver.ts'),
	coach: () => import('./coach.ts'),
	data: () => import('./data.ts'),
	ssh: () => import('./ssh.ts'),
	room: () => import('./room.ts'),
	arena: () => import('./arena.ts'),
	stalls: () => import('./stalls.ts'),
	playground: () => import('./playground.ts'),
	opponents: () => import('./opponents.ts'),
};

const [sectionName, ...args] = process.argv.slice(2);
if (sectionName && !(sectionName in sections)) {
	console.error(`Unknown section "${sectionName}". Choose from: ${Object.keys(sections).join(', ')}.`);
	process.exit(2);
}

console.log(`Node ${process.version} on ${process.platform}, ${availableParallelism()} cores`);
for (const name of sectionName ? [sectionName] : Object.keys(sections)) {
	console.log(`\n## ${name}\n`);
	await (await sections[name]()).runBenchmark(args);
}
