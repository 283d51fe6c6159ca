import {expect, vi} from 'vitest';
import {openApp} from '../../../support/screen.tsx';
import {createListEnvironment} from '../../open-with-list.ts';

/** Opens a game whose tiles show their states as text. */
export const openWithoutColor = (commandLine: string, ...entries) =>
	openApp(`${commandLine} --words mine.txt`, {environment: createListEnvironment(entries), colorCount: 0});

/** Opens a round whose secret is `secret`, among a few fixed answers. */
export async function openWithAnswers(commandLine: string, secret: string) {
	const otherAnswers = [
		'build',
		'digit',
		'fight',
		'idiom',
		'light',
		'might',
		'plumb',
		'sight',
		'solid',
		'visor',
		'world',
	];
	const environment = createListEnvironment([secret, ...otherAnswers].map(text => ({text})));
	// A round avoids the secrets of earlier rounds.
	vi.spyOn(environment.profile.results, 'getUsedSecrets').mockReturnValue(otherAnswers);
	return openApp(`${commandLine} --words mine.txt`, {environment});
}

export const waitForCoach = app => expect.poll(app.getScreen).toMatch(/\d +[A-Z]{4,8} +\d+ +\d+/);

/** A resize ends every animation. Resolves to the screen. */
export async function finishAnimations(app) {
	const {columns, rows} = app.getSize();
	await app.resize(columns + 1, rows);
	return app.resize(columns, rows);
}
