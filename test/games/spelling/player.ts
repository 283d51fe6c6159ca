/** Copies a visible word, and otherwise looks its clue up or asks to see it. It makes some mistakes. */
export function chooseMove({question}, {builtInLists, random}) {
	const {stage, spelling, clue} = question;
	if (stage === 'correction') return {type: 'answer', text: spelling};
	if (stage === 'preview') return {type: 'hide'};
	const entries = builtInLists.getThemeNames().flatMap(name => builtInLists.getTheme(name).entries);
	const text = entries.find(entry => entry.clue === clue)?.text;
	return text ? {type: 'answer', text: random.nextBoolean(0.8) ? text : text.slice(1)} : {type: 'reveal'};
}

export const invalidMoves = ['', ' ', '?!', '\x1b[2J', 'z'.repeat(500)].map(text => ({type: 'answer', text}));

export const skippedChoices = {language: ['es', 'fr', 'pt', 'nl', 'pl']};
