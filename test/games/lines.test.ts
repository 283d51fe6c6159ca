import {expect, test} from 'vitest';
import {loadLineGame} from '../../source/games/index.ts';
import {runTaskSync} from '../../source/utils/task.ts';
import {getDictionary} from '../support/dictionary.ts';
import {formatMoveLine} from '../support/line-mode.ts';
import {startRound} from '../support/round.ts';
import {configurations} from './configurations.ts';

const unspeakablePattern = /undefined|NaN|Infinity|\[object|[\u2500-\u25ff♥✓✗]/;

function parseTypedLine(lineGame, line: string, snapshot) {
	const [, name, argument] = /^\/(\S+) ?(.*)/.exec(line) ?? [];
	if (!name) return lineGame.parseLine(line, snapshot).value;
	const {move, getMove} = lineGame.commands[name];
	return move ?? getMove(argument, snapshot);
}

test.for(configurations)(
	'$name can be played in lines, and every viewer gets sentences',
	async ({game, player, settings}) => {
		const lineGame = await loadLineGame(game);
		const round = startRound(game, lineGame, settings);
		const clients = [...round.clients, ...(settings.room ? [round.spectator] : [])];
		let previousSnapshots = clients.map(client => client.getSnapshot());
		const lines = [];

		function readChanges() {
			const snapshots = clients.map(client => client.getSnapshot());
			for (const [index, snapshot] of snapshots.entries()) {
				if (snapshot !== previousSnapshots[index])
					lines.push(...lineGame.describeChange(snapshot, previousSnapshots[index]));
				if (!snapshot.outcomes) lines.push(...lineGame.describeBoard(snapshot, true), lineGame.getPrompt(snapshot));
			}

			previousSnapshots = snapshots;
		}

		round.playToEnd((view, context) => {
			const move = player.chooseMove(view, context);
			// Line mode needs no move to hide a word.
			if (move === undefined || move.type === 'hide') return move;
			const parsedMove = parseTypedLine(lineGame, formatMoveLine(move), clients[context.seat].getSnapshot());
			expect(parsedMove.type).toBe(move.type === 'fill' ? 'fills' : move.type);
			return parsedMove;
		}, readChanges);
		readChanges();

		for (const snapshot of previousSnapshots) {
			const props = {...snapshot, dictionary: getDictionary(snapshot.language.code)};
			const reviewLines = lineGame.describeReview(props);
			expect(reviewLines[0]).toMatch(/\w/);
			lines.push(...reviewLines, ...(lineGame.details?.describe(props) ?? []));
			if (lineGame.createCoachTask && snapshot.seat === 0) lines.push(...runTaskSync(lineGame.createCoachTask(props)));
		}

		expect(lines.filter(line => line && unspeakablePattern.test(line))).toEqual([]);
	},
);
