import {levels} from '../../source/engine/rules.ts';
import {games} from '../../source/games/index.ts';
import {playAtHumanPace} from '../games/boggle/typical-player.ts';
import {getWinRate, simulateRounds} from '../support/opponents.ts';
import {getPercentile, printTable} from './report.ts';

/** `id` names the directories of the game's `rules.ts` and of its simulated `player.ts`, which knows only common words. */
const matchups = [
	...['sprint', 'classic'].map(rules => ({
		id: 'boggle',
		options: {rules, opponent: 'computer'},
		playRound: playAtHumanPace,
		roundCount: rules === 'sprint' ? 400 : 100,
	})),
	{id: 'ghost', roundCount: 400},
	...['animals', 'foods', 'countries', 'states'].map(category => ({
		id: 'last-letter',
		options: {category},
		roundCount: 400,
	})),
	{id: 'prolix', roundCount: 400},
	{id: 'wheel', roundCount: 1000},
];

async function measureMatchup({id, options = {}, playRound, roundCount}) {
	const {rules} = await import(`../../source/games/${id}/rules.ts`);
	const {chooseMove} = await import(`../games/${id}/player.ts`);
	const moveTimes: number[] = [];

	const hookName = rules.planBotMove ? 'planBotMove' : 'chooseBotMove';
	function measureBotMove(...args) {
		const start = process.threadCpuUsage();
		const move = rules[hookName](...args);
		const {user, system} = process.threadCpuUsage(start);
		moveTimes.push((user + system) / 1000);
		return move;
	}

	const game = games.find(game => game.id === id);
	const matchup = {game, rules: {...rules, [hookName]: measureBotMove}, chooseMove, playRound, options};
	const winRates = levels.map(level => {
		const winRate = getWinRate(simulateRounds(matchup, level, roundCount));
		return [`Wins on ${level}`, `${Math.round(winRate * 100)}%`];
	});
	return {
		Game: [id, ...Object.values(options)].join(', '),
		'Games a level': roundCount,
		...Object.fromEntries(winRates),
		'Slowest move, CPU ms': Math.round(getPercentile(moveTimes, 1)),
	};
}

/** `ids` selects games. Without any, all are measured. */
export async function runBenchmark(ids: string[]) {
	printTable(
		await Array.fromAsync(
			matchups.filter(({id}) => ids.length === 0 || ids.includes(id)),
			measureMatchup,
		),
	);
}
