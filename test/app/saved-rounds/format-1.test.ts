import {cpSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {listUnfinishedRounds} from '../../../source/app/saved-rounds.ts';
import {games} from '../../../source/games/index.ts';
import {openProfile} from '../../../source/storage/profile.ts';
import {createTestEnvironment} from '../../support/environment.ts';
import {openApp} from '../../support/screen.tsx';
import {createTempDirectory} from '../../support/temp-directory.ts';

// Players have files like these. Never regenerate them: a release that cannot open them breaks the stored format.
const fixtureDirectory = join(import.meta.dirname, 'format-1');
const expectedRounds = JSON.parse(readFileSync(join(fixtureDirectory, 'expected.json'), 'utf8'));

test.for(games.map(({id}) => id))('a saved %s round of format 1 opens, and gives the same outcome', async id => {
	const directory = createTempDirectory();
	cpSync(fixtureDirectory, join(directory, 'rounds'), {recursive: true});
	const environment = createTestEnvironment({profile: openProfile(directory)});
	const app = await openApp([], {environment});
	app.actor.send(listUnfinishedRounds(environment).find(({config}) => config.game.id === id).route);
	await app.waitForRender();
	const {match} = app.actor.getSnapshot().context.screen.round;
	const logLength = match.getRecord().log.length;
	app.actor.send({type: 'giveUp'});
	expect(await app.waitForRender()).toContain('Play again');
	const {outcomes, secrets} = match.getResult();
	const {won, score} = outcomes.find(Boolean);
	expect({logLength, secrets, won, score}).toEqual(expectedRounds[id]);
});
