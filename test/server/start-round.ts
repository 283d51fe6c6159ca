import {expect} from 'vitest';
import {keys} from '../support/terminal-emulator.ts';

/**
 * Advances `clock` through a room's countdown and no further, and waits for `hasStarted`. The countdown's timer is
 * scheduled only after the game module has loaded, so it may be overdue.
 */
export async function finishCountdown(clock, hasStarted: () => boolean | Promise<boolean>) {
	clock.advance(3000);
	await expect
		.poll(() => {
			clock.advance(0);
			return hasStarted();
		})
		.toBe(true);
}

/** Presses Enter as `host`, and waits for the round to start. */
export async function startRoomRound(server, host) {
	// A review ignores Enter until it has rendered the end of its input cooldown, which changes nothing on screen.
	using _retry = setInterval(() => host.getScreen().includes('Rematch') && host.type(keys.enter), 200);
	host.type(keys.enter);
	await host.waitForScreen('Get ready!');
	await finishCountdown(server.clock, () => !host.getScreen().includes('Get ready!'));
}
