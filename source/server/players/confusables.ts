import {foldLetters} from '../../utils/text.ts';

/** Each Latin letter, and the Cyrillic and Greek letters and the digits that look like it. */
const homoglyphs = {
	a: 'АаΑα',
	b: 'ВвЬьΒβ',
	c: 'Ссς',
	d: 'Ðð',
	e: 'ЕеΕε',
	h: 'НнΗһҺ',
	j: 'Јј',
	k: 'КкΚκ',
	l: 'Ii1ІіΙι',
	m: 'МмΜ',
	n: 'Νηп',
	o: '0ОоΟο',
	p: 'РрΡρ',
	r: 'г',
	s: '5Ѕѕ',
	t: 'ТтΤτ',
	u: 'υμ',
	v: 'ν',
	w: 'ω',
	x: 'ХхΧχ',
	y: 'УуΥγ',
	z: 'Ζ',
};
const latinByHomoglyph = new Map(
	Object.entries(homoglyphs).flatMap(([latin, characters]) => [...characters].map(character => [character, latin])),
);

function getSkeleton(text: string): string {
	const characters = text.normalize('NFKD').match(/[\p{L}\p{N}]/gu) ?? [];
	return foldLetters(characters.map(character => latinByHomoglyph.get(character) ?? character).join(''))
		.replaceAll('rn', 'm')
		.replaceAll('vv', 'w');
}

/**
 * Two names that share a skeleton look alike. There is one skeleton per letter case, because a Greek letter
 * resembles different Latin letters in upper and lower case.
 */
export function getConfusableSkeletons(name: string): string[] {
	return [...new Set([name.toUpperCase(), name.toLowerCase()].map(getSkeleton))];
}
