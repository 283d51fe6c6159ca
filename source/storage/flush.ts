import {open} from 'node:fs/promises';

const pendingPaths = new Set<string>();
let isFlushing = false;

async function flushFile(path: string): Promise<void> {
	await using file = await open(path, 'r+');
	await file.datasync();
}

/**
 * Flushes the file at `path` to the disk, so that a power cut keeps it. A synchronous flush would block a server's event
 * loop. Files take turns, so that a slow disk does not fill the thread pool.
 */
export async function flushInBackground(path: string): Promise<void> {
	pendingPaths.add(path);
	if (isFlushing) return;
	isFlushing = true;
	for (const pendingPath of pendingPaths) {
		pendingPaths.delete(pendingPath);
		// The file may be gone by now, as when its round has ended. A failing disk is reported by the next write.
		await flushFile(pendingPath).catch(() => {});
	}
	isFlushing = false;
}
