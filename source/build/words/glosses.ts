// Converts WordNet's glosses into short, inoffensive definitions.
const maxDefinitionLength = 110;
const offensiveLabelPattern =
	/\b(offensive|derogatory|disparaging|pejorative|obscene|vulgar|slang|street names?) (term|name|word|for|slang)|\bslur\)|\((offensive|derogatory|pejorative|vulgar)/;
const demeaningPattern =
	/subnormal intelligence|uncivilized|\binsan(e|ity)\b|\blunatic|promiscu|deformed|the handicapped|illegitimate offspring|(ugly|unattractive|malicious|scolding|feeble|dangerously seductive)\b.*\bwoman|woman who.*seduc/;

const replacements: [RegExp, string][] = [
	[/[;:,]?\s*(e\.g\.,? *)?".*/, ''],
	[/`/g, "'"],
	// Usage notes and subject labels.
	[/;? ?\([^()]*'[^()]*'[^()]*\)/g, ''],
	[/^\s*\((?!of |used of )[^()]*\) /, ''],
	[/^informal terms? (for|referring to)/, 'an informal word for'],
	// Harmless uses of blocked words, which would otherwise exclude the sense.
	[/ (of either|regardless of) sex( or age)?/, ''],
	[/horny/g, 'hard'],
	// Outdated terms.
	[/(North )?American Indian/g, 'Native American'],
	[/East Indian/g, 'Asian'],
	[/Eskimo/g, 'Inuit'],
	[/Moslem/g, 'Muslim'],
	[/\b(the )?Orient\b/g, 'Asia'],
	[/\bBlacks\b/g, 'Black people'],
	[/\bstruck dumb\b/g, 'left speechless'],
	[/\bstriking dumb\b/g, 'leaving speechless'],
	[/\b(an?) (inferior dog or one)\b/g, 'a dog'],
	[/\bgay (?=fest|and|or|social|light)/g, 'merry '],
];

/** Parentheses and trailing clauses, removed in this order until the text is within `maxDefinitionLength`. */
const truncations: [RegExp, string][] = [
	[/ \([^()]*\)/g, ''],
	[
		/^(.{30,}?)(?<! and| or| is| are),? (?:especially|usually|typically|often|such as|as in|e\.g\.|including|but) .*/,
		'$1',
	],
	[/^(.{45,110})(?:,| and| that| which| with| having| used) .*/, '$1'],
];

export function rewriteGloss(gloss: string): string {
	let text = replacements
		.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), gloss)
		.trim();
	if (text.length > 70) text = text.replace(/;(?![^(]*\)).*/, '');
	for (const [pattern, replacement] of truncations)
		if (text.length > maxDefinitionLength) text = text.replace(pattern, replacement);
	return text
		.replace(/\([^)]*$/, '')
		.replace(/\s+/g, ' ')
		.replace(/(,? (and|or|such|so|but|often|(that|which|and) (is|are|can be)))*[;:,\s]*$/, '');
}

/** Whether `gloss` is labelled as offensive, or describes people in demeaning terms. */
export function isOffensiveGloss(gloss: string): boolean {
	return offensiveLabelPattern.test(gloss) || demeaningPattern.test(rewriteGloss(gloss));
}
