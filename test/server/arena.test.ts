import {beforeAll, expect, test, vi} from 'vitest';
import {roomCommands} from '../../source/app/routing/room-commands.ts';
import {boggle} from '../../source/games/boggle/index.ts';
import {getReviewRows} from '../../source/games/boggle/review-rows.ts';
import {solveBoard} from '../../source/games/boggle/solver.ts';
import {variants} from '../../source/games/boggle/variants.ts';
import {getLoadedGameModule, loadGameModule} from '../../source/games/index.ts';
import {createArenaRegistry} from '../../source/server/arena/arena-registry.ts';
import {openDayBest} from '../../source/server/arena/day-best.ts';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {createMemoryProfile} from '../../source/storage/profile.ts';
import {dictionary} from '../support/dictionary.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {expectSnapshots, expectToFitAllSizes} from '../support/layout.ts';
import {keys, openApp} from '../support/screen.tsx';
import {startTestServer} from '../support/ssh.ts';

beforeAll(() => loadGameModule(boggle));

const playMs = 120_000;
const reviewMs = 20_000;
const arenaStatsKey = {game: 'boggle', level: 'easy', variant: 'arena'};

/** The board's common words of `length` letters. */
const getWords = (board: string, length: number) =>
	solveBoard(board, variants.sprint, dictionary)
		.filter(({word, common}) => common && word.length === length)
		.map(({word}) => word);

function createArenas({maxMemberCount = undefined, store = createMemoryStore(), ...overrides} = {}) {
	const gameServices = createTestEnvironment(overrides);
	const {clock, getDate} = gameServices;
	const bannedIds = new Set();
	const log = vi.fn();
	const players = {isBanned: id => bannedIds.has(id)};
	const dayBest = openDayBest({store, errorHandler: {}, getDate, players, names: {getDisplayName: id => id}});
	const registry = createArenaRegistry({gameServices, dayBest, log, maxMemberCount});
	const createClient = (name: string, profile = createMemoryProfile(), hasKey = true, isPiped = false) =>
		registry.createClient({id: name, hasKey, isPiped: () => isPiped, getName: () => name}, profile);

	function join(name: string, {hasKey = true, isPiped = false} = {}) {
		const profile = createMemoryProfile();
		const service = createClient(name, profile, hasKey, isPiped);
		const membership = service.enterArena();
		const getMatch = () => membership.getSnapshot().client.getSnapshot();
		/** Submits the word at `index` among those of `length` letters, and returns it. */
		function submitWord(length: number, index = 0) {
			const words = getWords(getMatch().view.grid.board, length);
			const word = words[index % words.length];
			expect(membership.getSnapshot().client.sendMove({type: 'word', word}).ok).toBe(true);
			return word;
		}
		const getNames = () => getMatch().players.map(player => player.name);
		return {...membership, setAway: service.setAway, profile, getMatch, getNames, submitWord};
	}

	/** Advances the clock, and waits for the sliced task that brings `member` to `phase`. */
	async function advanceToPhase(member, phase: string, durationMs: number) {
		clock.advance(durationMs);
		await expect.poll(() => member.getSnapshot().phase, {interval: 1}).toBe(phase);
	}
	return {gameServices, clock, registry, dayBest, store, bannedIds, log, createClient, join, advanceToPhase};
}

test('a lone player plays at once against two marked bots, round after round', async () => {
	const {join, advanceToPhase} = createArenas();
	const ann = join('Ann');
	const {view, countdown} = ann.getMatch();
	expect(ann.getNames()).toEqual(['Ann', 'Ada (computer)', 'Max (computer)']);
	expect(countdown.getRemainingMs()).toBe(playMs);
	await advanceToPhase(ann, 'review', playMs);
	expect(ann.getMatch().view.scores.map(score => score > 0)).toEqual([false, true, true]);
	expect(ann.getSnapshot().nextRoundCountdown.getRemainingMs()).toBe(reviewMs);
	await advanceToPhase(ann, 'play', reviewMs);
	expect(ann.getMatch().view.grid.board).not.toBe(view.grid.board);
});

test('a newcomer plays in mid-round, a shared word scores for both, and bots only make up three', async () => {
	const {clock, join, advanceToPhase} = createArenas();
	const ann = join('Ann');
	ann.submitWord(5);
	clock.advance(30_000);
	const bob = join('Bob', {hasKey: false});
	bob.submitWord(5);
	expect(bob.getMatch()).toMatchObject({seat: 3, view: {scores: [4, expect.any(Number), expect.any(Number), 4]}});
	expect(bob.getMatch().countdown.getRemainingMs()).toBe(90_000);
	await advanceToPhase(bob, 'review', 90_000);
	await advanceToPhase(bob, 'play', reviewMs);
	expect(bob.getNames()).toEqual(['Ann', 'Bob', 'Ada (computer)']);
	await advanceToPhase(bob, 'review', playMs);
	const cy = join('Cy');
	expect([cy.getSnapshot().phase, cy.getMatch().seat]).toEqual(['review', undefined]);
	await advanceToPhase(cy, 'play', reviewMs);
	expect(cy.getNames()).toEqual(['Ann', 'Bob', 'Cy']);
});

test("the review has each player's best word, and lists a word under a player only if nobody else found it", async () => {
	const {join, advanceToPhase} = createArenas();
	const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map(name => join(name));
	await advanceToPhase(cy, 'review', playMs);
	await advanceToPhase(cy, 'play', reviewMs);
	const [shared, annWord, bobWord] = [ann.submitWord(4), ann.submitWord(5), bob.submitWord(3)];
	bob.submitWord(4);
	await advanceToPhase(cy, 'review', playMs);
	const {view, players} = ann.getMatch();
	expect(getReviewRows(view, players, dictionary).slice(1, 10)).toMatchObject([
		{text: '1. Ann', points: 6, word: annWord},
		{text: '2. Bob', points: 3, word: shared},
		{text: '3. Cy', points: 0, word: undefined},
		{text: 'Only Ann (1)'},
		{word: annWord},
		{text: 'Only Bob (1)'},
		{word: bobWord},
		{text: 'Several found (1)'},
		{word: shared},
	]);
});

test('a full arena opens another, and a player who left returns to their own seat and words', () => {
	const {join, registry} = createArenas({maxMemberCount: 2});
	const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map(name => join(name));
	expect(cy.getNames()).not.toContain('Ann');
	const word = bob.submitWord(4);
	bob.leave();
	expect(join('Di').getNames()).toContain('Ann');
	expect(join('Bob').getMatch().view.foundWords).toEqual([{word, points: 2}]);
	ann.setAway(true);
	expect(registry.occupants.getSnapshot().map(({name}) => name)).toEqual(['Di', 'Bob', 'Cy']);
});

test('guests who come and go cannot add more seats than twice the member limit', () => {
	const {join} = createArenas({maxMemberCount: 2});
	const ann = join('Ann');
	for (let index = 0; index < 9; index++) join(`Guest ${index}`).leave();
	expect(ann.getMatch().players.filter(({isComputer}) => !isComputer)).toHaveLength(4);
});

test.each(['play', 'review'])('an arena whose last player leaves during %s has no timers', async phase => {
	const {clock, join, advanceToPhase} = createArenas();
	const ann = join('Ann');
	ann.submitWord(4);
	await advanceToPhase(ann, phase, phase === 'review' ? playMs : 0);
	expect(clock.getTimerCount()).toBeGreaterThan(0);
	ann.leave();
	expect(clock.getTimerCount()).toBe(0);
});

test('an arena whose players are all away finishes its round, and starts the next when one returns', async () => {
	const {clock, join, advanceToPhase} = createArenas();
	const ann = join('Ann');
	ann.submitWord(4);
	ann.setAway(true);
	await advanceToPhase(ann, 'review', playMs);
	clock.advance(reviewMs);
	expect(clock.getTimerCount()).toBe(0);
	expect(ann.profile.results.getStats(arenaStatsKey).highest).toBe(2);
	ann.setAway(false);
	expect(ann.getMatch().countdown.getRemainingMs()).toBe(playMs);
});

test('a round with a score is a personal Arena result with no win or loss, and one without counts for nothing', async () => {
	const {join, advanceToPhase} = createArenas();
	const [ann, bob] = [join('Ann'), join('Bob')];
	const addResult = vi.spyOn(ann.profile.results, 'add');
	ann.submitWord(5);
	await advanceToPhase(bob, 'review', playMs);
	expect(addResult.mock.calls).toMatchObject([[{...arenaStatsKey, score: 4, standing: 'personal', won: undefined}]]);
	expect(bob.profile.results.getStatsKeys()).toEqual([]);
});

test("the day's best has each player's highest score, no bots or banned players, and lasts until midnight", async () => {
	const {join, advanceToPhase, store, bannedIds, dayBest} = createArenas();
	const [ann, bob, guest] = [join('Ann'), join('Bob'), join('Cy', {hasKey: false})];
	const [annWord, bobWord, guestWord] = [ann.submitWord(4), bob.submitWord(5), guest.submitWord(3)];
	await advanceToPhase(guest, 'review', playMs);
	dayBest.submitScore({id: 'Ann', isGuest: false, score: 1, word: 'tea'});
	const rows = [
		{rank: 1, name: 'Bob', score: 4, word: bobWord, isYou: false},
		{rank: 2, name: 'Ann', score: 2, word: annWord, isYou: true},
		{rank: 3, name: 'A guest', score: 1, word: guestWord, isYou: false},
	];
	expect(ann.getDayBest()).toEqual(rows);
	expect(createArenas({store}).dayBest.getRows('Ann')).toEqual(rows);
	expect(createArenas({store, getDate: () => new Date(2027, 2, 15)}).dayBest.getRows('Ann')).toEqual([]);
	bannedIds.add('Bob');
	expect(ann.getDayBest()).toMatchObject([{rank: 1, name: 'Ann'}, {rank: 2}]);
});

test("words from a pipe stay off the day's best, even if the player returns in another view", async () => {
	const {join, advanceToPhase, dayBest} = createArenas();
	const [ann, script] = [join('Ann'), join('Bob', {isPiped: true})];
	ann.submitWord(4);
	script.submitWord(5);
	script.leave();
	await advanceToPhase(join('Bob'), 'review', playMs);
	expect(dayBest.getRows('Ann').map(({name}) => name)).toEqual(['Ann']);
});

test("the day's best counts an offensive word's points, and shows the player's next best word", async () => {
	const {gameServices, join, advanceToPhase, dayBest} = createArenas();
	const ann = join('Ann');
	const [offensiveWord, word] = [ann.submitWord(5), ann.submitWord(4)];
	using _spy = vi
		.spyOn(gameServices.getDictionary('en'), 'isOfferable')
		.mockImplementation(text => text !== offensiveWord);
	await advanceToPhase(ann, 'review', playMs);
	expect(dayBest.getRows('Ann')).toMatchObject([{score: 6, word}]);
});

test('among 100 players, a word reaches its sender at once and the others ten at a time, with one shared ranking', () => {
	const {clock, join} = createArenas();
	const members = Array.from({length: 100}, (_, index) => join(`Player ${index}`));
	const notified = new Set();
	for (const member of members) member.getSnapshot().client.subscribe(() => notified.add(member));
	members[99].submitWord(5);
	expect(notified.size).toBe(1);
	clock.advance(1000);
	expect(notified.size).toBe(11);
	clock.advance(2250);
	expect(notified.size).toBe(100);
	expect(new Set(members.map(member => member.getMatch().view.standings)).size).toBe(1);
});

test('an exception in the game closes only its arena', () => {
	const {clock, join, log} = createArenas();
	const ann = join('Ann');
	using _spy = vi.spyOn(getLoadedGameModule(boggle).rules, 'applyAction').mockThrowOnce(new Error('test'));
	clock.advance(playMs);
	expect([ann.getSnapshot().phase, log.mock.calls.length, clock.getTimerCount()]).toEqual(['closed', 1, 0]);
	expect(join('Ann').getSnapshot().phase).toBe('play');
});

test("a player's own standing, the review and the day's best fit every size", async () => {
	const {gameServices, clock, createClient, join, advanceToPhase} = createArenas();
	const others = Array.from({length: 30}, (_, index) => join(`Player ${index + 1}`));
	for (const [index, other] of others.entries()) other.submitWord(4 + (index % 2), index);
	const arenaService = createClient('Ann');
	const app = await openApp('arena', {environment: {...gameServices, arenaService}, commands: roomCommands});
	await app.press(getWords(others[0].getMatch().view.grid.board, 3)[0], keys.enter);
	await expectSnapshots(app, 'arena-play');
	await expectToFitAllSizes(app, [/▸ 31\. Ann +1/], 2);
	await advanceToPhase(others[0], 'review', playMs);
	await expect.poll(app.waitForRender).toContain('Next round in 20');
	expect(await app.press(keys.enter, keys.escape)).toContain('You: #33 of 33');
	await expectSnapshots(app, 'arena-review');
	await expectToFitAllSizes(app, ['33. Ann', 'Next round in', 'Leave'], 2);
	clock.advance(1000);
	await app.waitForRender();
	await app.press(keys.enter);
	await expectSnapshots(app, 'arena-day-best');
	await expectToFitAllSizes(app, ["Today's best rounds", 'Player 20', 'Results'], 2);
	clock.advance(reviewMs);
	await expect.poll(app.waitForRender).toContain('Score 0');
	await app.press(keys.escape, keys.down, keys.enter);
	expect(arenaService.occupants.getSnapshot()).toHaveLength(30);
});

test('over SSH, Play together opens the arena, and a key that drops returns to its words', async () => {
	const server = await startTestServer();
	const key = server.createNamedKey('Ann');
	const {occupants, createClient} = server.context.arenas;
	const ann = await server.connect('', {key});
	await ann.waitForScreen('Play together');
	const lines = ann.getScreen().split('\n');
	const row = lines.findIndex(line => line.includes('Play together'));
	ann.type(keys.click({row, column: lines[row].indexOf('Play together')}));
	await ann.waitForScreen('Join the arena');
	ann.type(keys.enter);
	await ann.waitForScreen('Ada (computer)');
	const bob = createClient({id: 'Bob', getName: () => 'Bob'}, createMemoryProfile()).enterArena();
	const [word] = getWords(bob.getSnapshot().client.getSnapshot().view.grid.board, 5);
	bob.leave();
	ann.type(`${word}${keys.enter}`);
	await ann.waitForScreen('Score 4');
	ann.drop();
	await expect.poll(occupants.getSnapshot).toEqual([]);
	const returned = await server.connect('arena', {key});
	await returned.waitForScreen('Score 4');
	expect(occupants.getSnapshot()).toEqual([{id: key.fingerprint, name: 'Ann'}]);
});
