import {expect, test} from 'vitest';
import {createRoundConfig} from '../../source/engine/round-config.ts';
import {games, loadGameModule} from '../../source/games/index.ts';
import {createRoomReporter} from '../../source/server/rooms/room-reporter.ts';
import {startRound} from '../support/round.ts';

test.for([
	{gameId: 'wordle', move: {type: 'guess', word: 'crane'}},
	{gameId: 'hangman', options: {mode: 'race'}, move: {type: 'guess', letter: 'z'}},
	{gameId: 'boggle', options: {board: 'otxxetxxrxxxxxxx'}, move: {type: 'word', word: 'tot'}},
])('an unfinished word of $gameId is missed at the timeout, and not if the round is ended early', async testCase => {
	const {gameId, options, move} = testCase;
	const game = games.find(({id}) => id === gameId);
	const reports = [];
	const store = {add: report => ({ok: Boolean(reports.push(report))})};
	const reporter = createRoomReporter('BCDF', {key: 'key', store}, () => new Date(0));
	for (const isStopped of [true, false]) {
		const round = startRound(game, await loadGameModule(game), {room: 2, options, words: ['otter']});
		expect(round.sendMove(move, 1)).toBeUndefined();
		if (isStopped) round.match.stop();
		else round.clock.advance(3_600_000);
		reporter.saveReport(createRoundConfig(game, 'medium', true), round.match.getResult(), ['Ann', 'Bob']);
	}
	const [stopped, timedOut] = reports.map(({players}) => players.at(-1));
	expect(stopped).toMatchObject({name: 'Bob', won: undefined, correct: [], missed: []});
	expect(timedOut).toMatchObject({name: 'Bob', correct: [], missed: ['otter']});
});
