// Preloaded into the server under test. It answers each IPC message with its CPU and memory usage.
let turnTimer;
let longestTurnMs;

/** Measures CPU time between two turns of the event loop, which unlike wall time excludes other processes. */
function startTrackingTurns() {
	let previousUsage = process.threadCpuUsage();
	longestTurnMs = 0;
	turnTimer = setInterval(() => {
		const {user, system} = process.threadCpuUsage(previousUsage);
		longestTurnMs = Math.max(longestTurnMs, (user + system) / 1000);
		previousUsage = process.threadCpuUsage();
	}, 1);
}

process.on('message', ({collectGarbage, trackTurns}) => {
	clearInterval(turnTimer);
	if (trackTurns) startTrackingTurns();
	const {user, system} = process.cpuUsage();
	// Resident memory is read first, because a real server never forces a collection.
	const rss = process.memoryUsage.rss();
	if (collectGarbage) globalThis.gc();
	const {heapUsed} = process.memoryUsage();
	process.send({cpuMs: (user + system) / 1000, resident: rss / 2 ** 20, heap: heapUsed / 2 ** 20, longestTurnMs});
});
process.on('disconnect', () => process.exit());
