import {expect, test} from 'vitest';
import {lastLetter} from '../../../source/games/last-letter/index.ts';
import {gameModule} from '../../../source/games/last-letter/module.ts';
import {createTestEnvironment} from '../../support/environment.ts';
import {startRound} from '../../support/round.ts';
import {chooseMove} from './player.ts';

/** Starts a round between human players. */
function startWithLetter(firstLetter: string, category: string, settings = {}) {
	const round = startRound(lastLetter, gameModule, {
		options: {opponent: 'friend', category},
		puzzle: {firstLetter},
		...settings,
	});
	return {...round, sendAnswer: (text: string) => round.sendMove({type: 'answer', text}, round.getActiveSeats()[0])};
}

test('the chain continues from the spelling that was played', () => {
	const getNextLetter = (text: string) => {
		const round = startWithLetter('c', 'foods');
		round.sendAnswer(text);
		return round.getView().letter;
	};
	expect(['cilantro', 'coriander', 'cherries', 'crème brûlée!'].map(getNextLetter)).toEqual(['o', 'r', 's', 'e']);
});

test('an alias is a repeat, and a rejected answer costs nothing', () => {
	const round = startWithLetter('u', 'countries');
	round.sendAnswer('USA');
	expect(round.sendAnswer('America')).toBe('Already named, as "USA"');
	expect(round.sendAnswer('France')).toBe('You need A, and "France" begins with F');
	expect(round.sendAnswer('Atlantis')).toMatch(/^Not among the countries/);
	expect(round.getView().turns).toMatchObject({seat: 1, remaining: [3, 3]});
});

test('a last letter with no answer falls back to the previous letter', () => {
	const round = startWithLetter('m', 'states');
	round.sendAnswer('Maine');
	expect(round.getView().letter).toBe('n');
});

test('a near miss is suggested to its player alone, and neither ends the turn nor resets the timer', () => {
	const round = startWithLetter('p', 'countries', {room: 3});
	round.clock.advance(10_000);
	round.sendAnswer('Portugul');
	expect([0, 1].map(seat => round.getView(seat).suggestion?.text)).toEqual(['Portugal', undefined]);
	expect(round.getActiveSeats()).toEqual([0]);
	expect(round.spectator.getSnapshot().countdown.getRemainingMs()).toBe(20_000);
});

test('passing or running out of time costs a life, and the last player left wins', () => {
	const round = startWithLetter('t', 'animals');
	round.sendAnswer('tiger');
	round.sendMove({type: 'pass'}, 1);
	round.clock.advance(30_000);
	expect(round.getView().turns.remaining).toEqual([2, 2]);
	round.playToEnd(() => ({type: 'pass'}));
	expect(round.getOutcomes()).toEqual([
		{won: true, score: 1},
		{won: false, score: 0},
	]);
});

test('when every state has been named, players with equal lives draw', () => {
	const round = startWithLetter('m', 'states');
	const outcomes = round.playToEnd(({letter, chain}, {builtInLists}) => {
		const isAvailable = ({name}) => name[0].toLowerCase() === letter && !chain.some(({answer}) => answer.name === name);
		return {type: 'answer', text: builtInLists.getCategory('states').find(isAvailable).name};
	});
	expect(outcomes).toEqual(Array(2).fill({won: true, score: 25}));
});

function playRounds(level: string, category: string, roundCount: number) {
	return Array.from({length: roundCount}, (_, seed) => {
		const round = startRound(lastLetter, gameModule, {level, seed: `seed ${seed}`, round: seed, options: {category}});
		return {won: round.playToEnd(chooseMove)[0].won, chain: round.getView().chain};
	});
}

test('the bot plays an obscure answer only when no well-known one is unused, and never on Easy', () => {
	const wellKnownNames = createTestEnvironment()
		.builtInLists.getCategory('countries')
		.filter(({wellKnown}) => wellKnown)
		.map(({name}) => name);
	const findObscureTurns = (level: string) =>
		playRounds(level, 'countries', 10).flatMap(({chain}) =>
			chain.flatMap(({answer, letter}, index) =>
				answer && !wellKnownNames.includes(answer.name) ? [{letter, earlierEntries: chain.slice(0, index)}] : [],
			),
		);
	expect(findObscureTurns('easy')).toEqual([]);
	const obscureTurns = findObscureTurns('hard');
	expect(obscureTurns).not.toEqual([]);
	for (const {letter, earlierEntries} of obscureTurns) {
		const usedNames = earlierEntries.map(({answer}) => answer?.name);
		expect(wellKnownNames.filter(name => name[0].toLowerCase() === letter && !usedNames.includes(name))).toEqual([]);
	}
});
