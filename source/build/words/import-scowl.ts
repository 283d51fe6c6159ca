// Regenerates `words/scowl/` from Debian's scowl package. The regular build does not run this script.
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import type {Familiarity} from '../../dictionary/dictionary.ts';
import {wordsSourceDirectory} from './source-files.ts';

const scowlDirectory = process.argv[2] ?? '/usr/share/dict/scowl';
const standardSpellings = ['english', 'american', 'british', 'british_z'];
const variantSpellings = ['variant_1', 'variant_2', 'variant_3', 'british_variant_1', 'british_variant_2'];

function readScowlWords(spellings: string[], sizes: number[]): string[] {
	return spellings
		.flatMap(spelling => sizes.map(size => join(scowlDirectory, `${spelling}-words.${size}`)))
		.filter(path => existsSync(path))
		.map(path => readFileSync(path, 'utf8').normalize('NFD').replace(/\p{M}/gu, ''))
		.flatMap(text => text.match(/^[a-z]{3,}$/gm) ?? []);
}

function writeWordList(name: string, words: Set<string>): void {
	writeFileSync(join(wordsSourceDirectory, 'scowl', `${name}.txt`), `${[...words].sort().join('\n')}\n`);
}

// SCOWL gives a variant the size of its standard spelling, however rare the variant is, so variants rank lower here.
const tiers: Record<Familiarity, string[]> = {
	everyday: readScowlWords(standardSpellings, [10, 20]),
	common: readScowlWords(standardSpellings, [35]),
	known: [
		...readScowlWords(standardSpellings, [40, 50, 55, 60]),
		...readScowlWords(variantSpellings, [10, 20, 35, 40, 50]),
	],
	rare: [...readScowlWords(standardSpellings, [70, 80]), ...readScowlWords(variantSpellings, [55, 60, 70, 80])],
};
if (tiers.everyday.length === 0) throw new Error(`No SCOWL word lists were found in ${scowlDirectory}`);

let writtenWords = new Set<string>();
for (const [name, words] of Object.entries(tiers)) {
	writeWordList(name, new Set(words).difference(writtenWords));
	writtenWords = writtenWords.union(new Set(words));
}

const fiveLetterWords = readScowlWords([...standardSpellings, ...variantSpellings], [95]).filter(
	word => word.length === 5,
);
writeWordList('guesses', new Set(fiveLetterWords).difference(writtenWords));

const universalWords = new Set(readScowlWords(['english'], [10, 20, 35]));
writeWordList('regional', new Set([...tiers.everyday, ...tiers.common]).difference(universalWords));
