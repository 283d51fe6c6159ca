import {expect, test} from 'vitest';
import {getReviewRows} from '../../../source/games/boggle/review-rows.ts';
import {dictionary} from '../../support/dictionary.ts';

test('a section lists defined words before words with no definition, each longest first', () => {
	const words = ['aff', 'coving', 'ocelot', 'psi'].map(word => ({word, points: 1, common: false}));
	const review = {words, listWords: [], foundBySeat: [[]], struckWords: [], scores: [0]};
	const rows = getReviewRows({review}, [{name: 'Ann'}], dictionary);
	expect(rows.map(({text}) => text)).toEqual(['Rarer words (4)', 'ocelot', 'psi', 'coving', 'aff']);
});
