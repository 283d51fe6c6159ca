import {expect, test} from 'vitest';
import {isOffensiveGloss, rewriteGloss} from '../../source/build/words/glosses.ts';

test.each([
	['a small lake; "the pond was frozen"', 'a small lake'],
	['(computer science) a unit of data', 'a unit of data'],
	["a heavy jacket (`windcheater' is a British term)", 'a heavy jacket'],
	['(of hair) having curls', '(of hair) having curls'],
	['an Eskimo hut', 'an Inuit hut'],
])('examples, labels and outdated terms are removed from a gloss: %s', (gloss, definition) => {
	expect(rewriteGloss(gloss)).toBe(definition);
});

test('a long gloss is truncated at a clause, never after "and"', () => {
	const gloss = `any of various small chiefly tropical and usually nocturnal lizards with ${'very '.repeat(12)}sticky feet`;
	expect(rewriteGloss(gloss)).toBe('any of various small chiefly tropical and usually nocturnal lizards');
});

test('a sense is offensive if its label says so or it demeans people, ignoring its examples', () => {
	const glosses = ['offensive term for a neighbour', 'a member of an uncivilized people', 'busy; "an insane week"'];
	expect(glosses.map(isOffensiveGloss)).toEqual([true, true, false]);
});
