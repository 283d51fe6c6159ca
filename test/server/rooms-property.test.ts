import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {roomGames} from '../../source/app/routing/room-commands.ts';
import {createRandom} from '../../source/engine/random.ts';
import {accessModes, getMaxPlayers} from '../../source/engine/room.ts';
import {createGameContext} from '../../source/engine/round.ts';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {loadGameModule} from '../../source/games/index.ts';
import {createCodeLimiter} from '../../source/server/codes.ts';
import {defaultLimits} from '../../source/server/limits.ts';
import {createReports} from '../../source/server/players/reports.ts';
import {createRoomRegistry, generateRoomCode, type RoomRegistry} from '../../source/server/rooms/room-registry.ts';
import {createMemoryStore} from '../../source/storage/file-store.ts';
import {createMemoryProfile} from '../../source/storage/profile.ts';
import {createTestEnvironment} from '../support/environment.ts';

const actionWeights = {
	join: 3,
	leave: 1,
	disconnect: 1,
	reconnect: 1,
	start: 2,
	move: 4,
	wait: 2,
	remove: 1,
	setAccess: 1,
	setBots: 1,
	answer: 2,
	react: 1,
	restart: 1,
};
const actions = Object.entries(actionWeights).flatMap(([action, weight]) => Array(weight).fill(action));
const stepsArbitrary = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(3)), {minLength: 80, maxLength: 80});

/** Runs `steps`, each an action and a player's index, checks the invariants after each, and counts the rounds started. */
async function simulateRoom(game, steps) {
	const {chooseMove} = await import(`../games/${game.id}/player.ts`);
	await loadGameModule(game);
	const gameServices = createTestEnvironment();
	const log = [];
	const files = createMemoryStore();
	const createPlayer = id => ({
		id,
		hasKey: id !== 'Di',
		address: id,
		getName: () => id,
		profile: createMemoryProfile(),
	});
	const config = createRoundConfig(game, 'medium', true);
	const random = createRandom('room');
	let rooms: RoomRegistry;
	let players = [];
	let roundCount = 0;
	const getPhase = ({membership}) => membership?.getSnapshot().phase ?? 'closed';
	const getMembers = () => players.filter(player => !['closed', 'waiting'].includes(getPhase(player)));
	const getHost = () => getMembers().find(({membership}) => membership.getSnapshot().isHost)?.membership;

	function startRegistry() {
		rooms = createRoomRegistry({
			gameServices,
			files,
			limits: defaultLimits,
			sshCommand: 'ssh',
			limitCodeLookup: createCodeLimiter(defaultLimits, gameServices.clock),
			log: line => log.push(line),
			reports: createReports(createMemoryStore),
			restorePlayer: createPlayer,
			generateCode: () => 'BCDF',
		});
		players = ['Ann', 'Bob', 'Cy', 'Di']
			.map(createPlayer)
			.map(user => ({...user, client: rooms.createClient(user, user.profile)}));
	}

	function restartRegistry() {
		const before = getHost()?.getSnapshot();
		rooms.close();
		for (const {client} of players) client.leave();
		expect(gameServices.clock.getTimerCount()).toBe(0);
		startRegistry();
		const getKeyedWins = ({members}) =>
			members.flatMap(({id, wins, isComputer}) => (id === 'Di' || isComputer ? [] : {id, wins}));
		const player = before && players.find(({id}) => id === getKeyedWins(before)[0]?.id);
		if (!player) return;
		player.membership = player.client.enterRoom({code: rooms.findReservedCode(player.id)}).value;
		const after = player.membership.getSnapshot();
		expect(after).toMatchObject({isHost: true, phase: 'lobby', access: before.access, botCount: before.botCount});
		expect(getKeyedWins(after)).toEqual(getKeyedWins(before));
	}

	function applyAction(action: string, player) {
		const room = getPhase(player) === 'closed' ? undefined : player.membership.getSnapshot();
		if (action === 'wait') gameServices.clock.advance(5000);
		else if (action === 'restart') restartRegistry();
		else if (!room) {
			const hasReservation = rooms.findReservedCode(player.id) !== undefined;
			player.membership = player.client.enterRoom(rooms.getRoomCount() > 0 ? {code: 'BCDF'} : {config}).value;
			if (hasReservation) expect(getMembers()).toContain(player);
		} else if (action === 'leave') player.membership.leave();
		else if (action === 'disconnect' || action === 'reconnect') player.client.setAway(action === 'disconnect');
		else if (action === 'remove') player.membership.removeMember(random.pick(players).id);
		else if (action === 'setAccess') getHost()?.updateSettings({access: random.pick([...accessModes, 'approval'])});
		else if (action === 'setBots') getHost()?.updateSettings({botCount: random.nextInt(6)});
		else if (action === 'answer') player.membership.answerApplicant(room.applicants[0]?.id, random.nextBoolean(0.7));
		else if (action === 'react') expect(player.membership.sendReaction(0).ok && room.phase !== 'lobby').toBe(false);
		else if (action === 'start') roundCount += Number(getMembers().some(({membership}) => membership.startRound().ok));
		else if (room.phase === 'play') {
			const {view, seat, activeSeats} = room.round.client.getSnapshot();
			const context = {
				...createGameContext(gameServices, {}),
				seat,
				random,
				level: config.level,
				options: config.options,
			};
			const move = activeSeats.includes(seat) ? chooseMove(view, context) : undefined;
			if (move) room.round.client.sendMove(move);
		}
	}

	startRegistry();
	for (const [action, playerIndex] of steps) {
		applyAction(action, players[playerIndex]);
		await new Promise(setImmediate);
		const snapshots = getMembers().map(({membership}) => membership.getSnapshot());
		const humanCount = snapshots.length + players.filter(({id}) => rooms.findReservedCode(id)).length;
		const applicants = players.filter(player => getPhase(player) === 'waiting');
		if (humanCount > 0) expect(rooms.getRoomCount()).toBe(1);
		else expect(applicants).toEqual([]);
		for (const {membership} of applicants)
			expect(membership.getSnapshot()).toMatchObject({isHost: false, round: undefined, members: [{isHost: true}]});
		for (const {members, phase} of snapshots) {
			const humans = members.filter(({isComputer}) => !isComputer);
			expect(humans).toHaveLength(humanCount);
			expect(members.filter(({isAway}) => !isAway).length).toBeLessThanOrEqual(getMaxPlayers(config));
			expect(phase).toBe(snapshots[0].phase);
			expect(members.filter(({isHost}) => isHost)).toMatchObject([{isAway: humans.every(({isAway}) => isAway)}]);
		}
	}
	for (const {client} of players) client.leave();
	gameServices.clock.advance(defaultLimits.reconnectTimeoutSeconds * 1000);
	expect([rooms.getRoomCount(), gameServices.clock.getTimerCount(), files.listFiles()]).toEqual([0, 0, []]);
	expect(log.filter(line => !line.endsWith('opened a room'))).toEqual([]);
	return roundCount;
}

test.for(roomGames)('under random actions a room of $id has exactly one host, and is freed when empty', async game => {
	let roundCount = 0;
	const property = fc.asyncProperty(stepsArbitrary, async steps => {
		roundCount += await simulateRoom(game, steps);
	});
	await fc.assert(property, {seed: 7, numRuns: 12});
	expect(roundCount).toBeGreaterThan(5);
});

test('a room code is four consonants, suggests no offensive word, and is unique', () => {
	const codes = new Set<string>();
	for (let count = 0; count < 5000; count++) codes.add(generateRoomCode(code => codes.has(code)));
	expect(codes.size).toBe(5000);
	expect([...codes].filter(code => !/^[^AEIOUY]{4}$/.test(code) || /FCK|KKK|NGR|CNT|SHT/.test(code))).toEqual([]);
});
