import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {openDayBest} from '../../source/server/arena/day-best.ts';
import {openRoomStore} from '../../source/server/rooms/room-store.ts';
import {createDiskStore} from '../../source/storage/file-store.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {startTestServer} from '../support/ssh.ts';
import {createTempDirectory} from '../support/temp-directory.ts';

const [ownerKey, memberKey, removedKey] = [...'ABC'].map(letter => `SHA256:${letter.repeat(43)}`);
const pets = {name: 'Pets', entries: [{text: 'rabbit', clue: 'Long ears'}, {text: 'guinea pig'}]};

/** Servers have files like these. Never regenerate them: a release that cannot open them breaks the stored format. */
function copyFixture() {
	const directory = createTempDirectory();
	cpSync(new URL('format-1-rooms', import.meta.url), directory, {recursive: true});
	return directory;
}

test('a server opens the reports, shared lists and rooms of format 1', async () => {
	const {context, log} = await startTestServer({directory: copyFixture()});
	expect(context.reports.openStore(ownerKey).read().value).toEqual({
		reports: [
			{
				id: '50d4ef02-051e-44b7-b747-ce51532fc80d',
				at: '2027-01-07T09:00:00.000Z',
				room: 'BCDF',
				game: 'spelling',
				level: 'medium',
				list: 'Pets',
				endedEarly: true,
				players: [{name: 'Bo', score: 1, won: false, correct: ['rabbit'], missed: ['guinea pig']}],
			},
		],
	});
	const sharing = context.sharedLists.createClient({id: memberKey, hasKey: true, address: '192.0.2.1'});
	expect(sharing.findList('WPMWZ-NDJHX').value).toEqual({...pets, name: 'Pets (WPMWZ-NDJHX)'});
	expect([context.rooms.getRoomCount(), context.rooms.findReservedCode(ownerKey)]).toEqual([2, 'BCDF']);
	expect(log.filter(line => line.includes('skipped'))).toEqual([]);
});

test('every member of a room of format 1 is read', () => {
	const store = openRoomStore(createDiskStore(join(copyFixture(), 'rooms')), createTestEnvironment(), vi.fn());
	expect(store.loadAll().toSorted((a, b) => a.code.localeCompare(b.code))).toMatchObject([
		{
			code: 'BCDF',
			creatorKey: ownerKey,
			settings: {
				config: {
					game: {id: 'spelling'},
					level: 'hard',
					seed: 'tea',
					roundIndex: 2,
					usedSecrets: ['rabbit'],
					list: pets,
				},
				access: 'approval',
				botCount: 0,
			},
			roster: {
				members: [ownerKey, memberKey],
				joined: [ownerKey, memberKey, removedKey],
				removed: [removedKey],
				wins: {[memberKey]: 2},
			},
		},
		{
			code: 'GHJK',
			creatorKey: undefined,
			settings: {
				config: {game: {id: 'boggle'}, options: {rules: 'sprint', shared: 'strike'}, list: {name: 'Animals'}},
				access: 'listed',
				botCount: 2,
			},
		},
	]);
});

test("the arena's scores of format 1 are read", () => {
	const dayBest = openDayBest({
		store: createDiskStore(copyFixture()),
		errorHandler: {onFailure: vi.fn(), onSkippedRecord: vi.fn()},
		getDate: () => new Date(2027, 0, 7, 12),
		players: {isBanned: () => false},
		names: {getDisplayName: () => 'Ann'},
	});
	expect(dayBest.getRows(ownerKey)).toEqual([
		{rank: 1, score: 20, word: 'planet', name: 'A guest', isYou: false},
		{rank: 2, score: 12, word: 'plane', name: 'Ann', isYou: true},
	]);
});
