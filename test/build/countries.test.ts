import {expect, test} from 'vitest';
import {generateCountryList} from '../../source/build/words/countries.ts';

test('the list of countries matches the output of its generator', async () => {
	await expect(generateCountryList()).toMatchFileSnapshot('../../words/lists/categories/countries.txt');
});
