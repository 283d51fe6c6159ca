import {dirname, join} from 'node:path';
import {openDictionary} from '../../source/dictionary/open-dictionary.ts';
import {createRandom} from '../../source/engine/random.ts';
import {levels} from '../../source/engine/rules.ts';
import {variant as bulls} from '../../source/games/bulls/rules.ts';
import {analyzeRound} from '../../source/games/shared/word-race/coach.ts';
import {variant as wordle} from '../../source/games/wordle/rules.ts';
import {runTaskSync, startTask} from '../../source/utils/task.ts';
import {cliPath} from '../support/terminal-environment.ts';
import {getPercentile, printTable} from './report.ts';

const longListLength = 300_000;

/** Plays every answer of a level. */
function measureBot(dictionary, name, variant, level, isStrict) {
	const opening = {variant, answers: variant.getAnswers(level, dictionary), isStrict, dictionary};
	const counts = opening.answers.map(secret => runTaskSync(analyzeRound(opening, secret, [])).botGuesses.length);
	return {
		Game: `${name}, ${level}${isStrict ? ', strict' : ''}`,
		Answers: counts.length,
		'Mean guesses': (counts.reduce((sum, count) => sum + count) / counts.length).toFixed(3),
		'Most guesses': Math.max(...counts),
	};
}

/** Analyzes one round per review at once, with nothing cached, and measures the CPU time of each turn of the event loop. */
async function measureReviews(name, opening, reviewCount) {
	const random = createRandom(name);
	const secret = opening.answers.at(-1);
	let pendingCount = reviewCount;
	for (let review = 0; review < reviewCount; review++) {
		const words = Array.from({length: 6}, () => random.pick(opening.answers));
		startTask(analyzeRound(opening, secret, words), () => pendingCount--);
	}
	const turnTimes = [];
	while (pendingCount > 0) {
		const start = process.threadCpuUsage();
		await new Promise(setImmediate);
		const {user, system} = process.threadCpuUsage(start);
		turnTimes.push((user + system) / 1000);
	}
	return {
		Analysis: name,
		'Total ms': turnTimes.reduce((sum, time) => sum + time).toFixed(0),
		'Slice, p99 ms': getPercentile(turnTimes, 0.99).toFixed(1),
		'Slice, longest ms': Math.max(...turnTimes).toFixed(1),
	};
}

export async function runBenchmark() {
	const dictionary = openDictionary(join(dirname(cliPath), 'words'));
	const createOpening = (variant, answers = variant.getAnswers('medium', dictionary)) => ({
		variant,
		answers,
		isStrict: false,
		dictionary,
	});
	const random = createRandom('long list');
	const createWord = () => Array.from({length: 8}, () => random.pick('abcdefghijklmnopqrstuvwxyz')).join('');
	const longList = Array.from({length: longListLength}, createWord);
	printTable([
		await measureReviews('Wordle', createOpening(wordle), 1),
		await measureReviews('Wordle, 30 reviews at once', createOpening(wordle), 30),
		await measureReviews('Bulls and Cows', createOpening(bulls), 1),
		await measureReviews('Wordle, 300,000 words', createOpening(wordle, longList), 1),
	]);
	console.log();
	printTable([
		...levels.map(level => measureBot(dictionary, 'Wordle', wordle, level, level === 'hard')),
		measureBot(dictionary, 'Wordle', wordle, 'medium', true),
		...levels.map(level => measureBot(dictionary, 'Bulls and Cows', bulls, level, false)),
	]);
}
