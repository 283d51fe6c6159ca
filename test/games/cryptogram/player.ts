export const getPattern = (text: string) =>
	text.toLowerCase().replace(/[a-z]/g, (letter, _, all) => `${all.indexOf(letter)},`);

/** Finds the built-in quotation with the same letter pattern as `cipher`. */
export function findPlainText(cipher: string, builtInLists): string {
	const quotations = builtInLists.getQuotations().filter(({text}) => text.length === cipher.length);
	return quotations.find(({text}) => getPattern(text) === getPattern(cipher)).text.toLowerCase();
}

const applyRot13 = (text: string) =>
	text.toLowerCase().replace(/[a-z]/g, letter => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26)));

export function chooseMove({cipher, key, isFilled}, {builtInLists, random}) {
	if (cipher === '') return {type: 'text', text: applyRot13(random.pick(builtInLists.getQuotations()).text)};
	if (isFilled) return {type: 'finish'};
	const index = [...cipher].findIndex(letter => /[a-z]/.test(letter) && !key[letter]);
	return {type: 'fill', cipherLetter: cipher[index], plainLetter: findPlainText(cipher, builtInLists)[index]};
}

export const invalidMoves = [
	...['', 'É', '\x1b[2J', 'z'.repeat(500)].flatMap(text => [
		{type: 'fill', cipherLetter: text, plainLetter: 'e'},
		{type: 'fill', cipherLetter: 'e', plainLetter: text},
		{type: 'hint', cipherLetter: text},
	]),
	...['', '123', 'привет', 'z'.repeat(5000)].map(text => ({type: 'text', text})),
];
