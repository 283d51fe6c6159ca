import {cliPath} from '../support/terminal-environment.ts';
import {launchSession} from './pty-session.ts';
import {printTable} from './report.ts';
import {scenarios} from './scenarios.ts';

/** V8 compacts its heap once within this time after launch. */
const warmUpSeconds = 120;
const idleSeconds = 30;

async function monitorSession(name: string, session) {
	const warmUp = await session.measureIdle(warmUpSeconds);
	const idle = await session.measureIdle(idleSeconds);
	await session.quit();
	return {
		Screen: name,
		Bytes: Math.round(warmUp.bytes * warmUpSeconds + idle.bytes * idleSeconds),
		[`Wake-ups in the first ${warmUpSeconds} s`]: Math.round(warmUp.wakeUps * warmUpSeconds),
		[`In the next ${idleSeconds} s`]: Math.round(idle.wakeUps * idleSeconds),
	};
}

/** Monitors each screen after one key press. Screens with a running clock are skipped. */
export async function runBenchmark() {
	const rows = [];
	for (const [name, scenario] of Object.entries(scenarios)) {
		const session = await launchSession(cliPath, scenario);
		await session.pressKey(scenario.keyCycle[0]);
		if ((await session.measureIdle(1.5)).bytes === 0) rows.push(monitorSession(name, session));
		else await session.quit();
	}
	printTable(await Promise.all(rows));
}
