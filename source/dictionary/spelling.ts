import {foldWord, type Language} from './language.ts';

// A proper spelling is stored as its differences from the folded word: "0É1è" turns "eleve" into "Élève", by replacing
// occurrences 0 and 1 of e. Unlike positions, occurrence numbers repeat across a stem's forms, so they compress well.

function findOccurrences(word: string, letters: string): number[] {
	return Array.from(word, (_, position) => position).filter(position => word.startsWith(letters, position));
}

export function encodeSpelling(word: string, spelling: string, language: Language): string {
	if (word === spelling) return '';
	let code = '';
	let position = 0;
	for (const character of spelling) {
		const letters = language.alphabet.includes(character) ? character : foldWord(character, language);
		if (letters !== character) code += `${findOccurrences(word, letters).indexOf(position)}${character}`;
		position += letters.length;
	}
	return code;
}

export function decodeSpelling(word: string, code: string, language: Language): string {
	// From right to left, because a replacement can be shorter than its letters.
	return [...code.matchAll(/(\d+)(\D)/g)].reduceRight((spelling, [, occurrence, character = '']) => {
		const letters = foldWord(character, language);
		const position = findOccurrences(word, letters)[Number(occurrence)] as number;
		return spelling.slice(0, position) + character + spelling.slice(position + letters.length);
	}, word);
}
