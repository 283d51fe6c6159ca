import {expect, test} from 'vitest';
import {createMatch} from '../../source/engine/match.ts';
import {boggle} from '../../source/games/boggle/index.ts';
import {gameModule} from '../../source/games/boggle/module.ts';
import {createTestEnvironment} from '../support/environment.ts';
import {startRound} from '../support/round.ts';

const startRoomRound = () => startRound(boggle, gameModule, {room: 2, options: {board: 'plntieaodsrcmguh'}});

test('a log with a join replays from JSON to the same players and scores', () => {
	const {match, clock} = startRoomRound();
	clock.advance(10_000);
	const seat = match.addPlayer({name: 'Cy'});
	match.createClient([seat]).sendMove({type: 'word', word: 'crane'});
	clock.advance(50_000);
	const record = JSON.parse(JSON.stringify(match.getRecord()));
	expect(record.log[0]).toEqual({type: 'join', player: {name: 'Cy'}, timeMs: 10_000});
	const replayed = createMatch({rules: gameModule.rules, record, services: createTestEnvironment(), onEnd() {}});
	expect(replayed.createClient([seat]).getSnapshot()).toMatchObject({
		players: [{name: 'Friend 1'}, {name: 'Friend 2'}, {name: 'Cy'}],
		outcomes: [{score: 0}, {score: 0}, {score: 4, won: true}],
	});
});

test('a round that is over gives no seat', () => {
	const {match} = startRoomRound();
	match.stop();
	expect(match.addPlayer({name: 'Cy'})).toBeUndefined();
	expect(match.getRecord().log).toHaveLength(1);
});
