import {expect, test} from 'vitest';
import {createMatch} from '../../../source/engine/match.ts';
import {options} from '../../../source/games/boggle/options.ts';
import {rules} from '../../../source/games/boggle/rules.ts';
import {solveBoard} from '../../../source/games/boggle/solver.ts';
import {variants} from '../../../source/games/boggle/variants.ts';
import {dictionary} from '../../support/dictionary.ts';
import {createTestEnvironment} from '../../support/environment.ts';
import {startBoggle} from './start-boggle.ts';

const getSecondsLeft = match => match.createClient([0]).getSnapshot().countdown.getRemainingMs() / 1000;

// A number in `steps` is a wait in seconds. NTOC is a wrong word of 2 points, and PAT cannot be traced.
test.for([
	[{timer: 'countdown'}, [10, 'crane', 'ntoc'], 50, 60],
	[{timer: 'bonus'}, [10, 'crane', 'ntoc'], 32, 42],
	[{timer: 'bonus', time: '100'}, ['ant'], 109, 109],
	[{timer: 'penalty'}, [10, 'crane', 'ntoc', 'ntoc', 'pat'], 22, 32],
	[{timer: 'refill'}, [10, 'crane', 7, 'crane', 'ntoc'], 23, 40],
	[{timer: 'freeze'}, [10, 'crane'], 35, 50],
	[{timer: 'freeze'}, [10, 'crane', 3, 'ant', 6, 'lean'], 34, 58],
])('with %o and the steps %o, %i seconds are left and the round lasts %i', ([values, steps, secondsLeft, duration]) => {
	const round = startBoggle(values);
	for (const step of steps) {
		if (typeof step === 'number') round.clock.advance(step * 1000);
		else round.submitWord(step);
	}
	expect(getSecondsLeft(round.match)).toBe(secondsLeft);

	const services = createTestEnvironment();
	const resumed = createMatch({rules, record: round.match.getRecord(), services, onEnd() {}});
	resumed.setRunning(true);
	services.clock.advance(200_000);
	round.clock.advance(200_000);
	expect(round.match.getResult()).toMatchObject({cause: 'timeout', elapsedSeconds: duration});
	expect(resumed.getResult()).toEqual(round.match.getResult());
});

test('a penalty that exceeds the remaining time ends the round', () => {
	const round = startBoggle({timer: 'penalty'});
	round.clock.advance(25_000);
	round.submitWord('ntoc');
	round.clock.advance(0);
	expect(round.match.getResult()).toMatchObject({cause: 'timeout', elapsedSeconds: 25});
});

test('the third distinct wrong word ends strikes, and other rejected words cost nothing', () => {
	const round = startBoggle({timer: 'strikes'});
	for (const word of ['ntoc', 'ntoc', 'pat', 'nt', 'ant', 'ant', 'plnt']) round.submitWord(word);
	expect([round.getView().counter.value, round.clock.getTimerCount()]).toEqual([1, 0]);
	round.submitWord('mguh');
	expect(round.getOutcomes()[0].score).toBe(1);
});

test('guesses ends after 30 words, right or wrong', () => {
	const round = startBoggle({timer: 'guesses'});
	for (const {word} of solveBoard('plntieaodsrcmguh', variants.sprint, dictionary).slice(0, 29)) round.submitWord(word);
	expect(round.getOutcomes()).toBeUndefined();
	round.submitWord('ntoc');
	expect(round.getOutcomes()).toHaveLength(1);
});

test('untimed hints reveal one word on any level, and lead to every listed word', () => {
	const round = startBoggle({timer: 'untimed', board: 'teaxrxxxxxxxxxxx'}, {level: 'hard'});
	while (!round.getOutcomes()) {
		const hints = [];
		while (!round.sendMove({type: 'hint'})) hints.push(round.getView().hint);
		const word = hints.at(-1);
		expect(hints).toEqual(hints.map((_, index) => word.slice(0, index + 2).padEnd(word.length, '·')));
		expect(round.submitWord(word)).toBeUndefined();
	}
	expect(round.getView().missingCount).toBe(0);
});

test.for([
	['30', 'strikes', '--timer strikes has no clock to set.'],
	['0', 'bonus', '--timer bonus needs a clock of at least 1 second.'],
])('--time %s is refused with --timer %s', ([time, timer, message]) => {
	expect(options.find(({name}) => name === 'time').validate(time, {timer}).error.message).toBe(message);
});
