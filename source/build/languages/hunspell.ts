// Expands a Hunspell dictionary into single words and their lemmas. Compounding is not supported.

type Affix = {strip: string; text: string; condition: RegExp; flags: string[]};
type AffixGroup = {isPrefix: boolean; canCombine: boolean; affixes: Affix[]};

const lettersPattern = /^\p{L}*$/u;

function parseAffixFile(text: string) {
	const getOption = (name: string): string => new RegExp(`^${name}\\s+(\\S+)`, 'm').exec(text)?.[1] ?? '';
	const flagPattern = getOption('FLAG') === 'long' ? /../gu : /./gu;
	const parseFlags = (flags = ''): string[] => flags.match(flagPattern) ?? [];
	const groups = new Map<string, AffixGroup>();
	for (const line of text.match(/^[PS]FX.*/gm) ?? []) {
		const [kind, flag = '', strip = '', addition = '', condition = '.'] = line.split(/\s+/);
		const group = groups.get(flag);
		if (!group) {
			groups.set(flag, {isPrefix: kind === 'PFX', canCombine: strip === 'Y', affixes: []});
			continue;
		}
		const [affixText = '', flags] = addition.replace(/^0/, '').split('/');
		// An affix with an apostrophe or a hyphen attaches another word.
		if (!lettersPattern.test(affixText)) continue;
		const pattern = condition.replaceAll('-', '\\-');
		group.affixes.push({
			strip: strip.replace(/^0$/, ''),
			text: affixText,
			condition: new RegExp(group.isPrefix ? `^${pattern}` : `${pattern}$`),
			flags: parseFlags(flags),
		});
	}
	// KEEPCASE marks symbols and units.
	const excludedFlags = ['FORBIDDENWORD', 'ONLYINCOMPOUND', 'KEEPCASE'].map(getOption);
	return {groups, parseFlags, excludedFlags, needsAffixFlag: getOption('NEEDAFFIX')};
}

/** Calls `addForm` for every lower-case form. A prefix is part of the lemma, because it changes the meaning. */
export function expandHunspell(
	affixText: string,
	stemText: string,
	addForm: (form: string, lemma: string) => void,
): void {
	const {groups, parseFlags, excludedFlags, needsAffixFlag} = parseAffixFile(affixText);
	const getGroups = (flags: string[], isPrefix: boolean): AffixGroup[] =>
		flags.flatMap(flag => groups.get(flag) ?? []).filter(group => group.isPrefix === isPrefix);
	const isExcluded = (flags: string[]): boolean => flags.some(flag => excludedFlags.includes(flag));

	function addSuffixedForms(word: string, flags: string[], depth: number): void {
		for (const {affixes} of getGroups(flags, false)) {
			for (const {strip, text, condition, flags: nextFlags} of affixes) {
				if (!word.endsWith(strip) || !condition.test(word) || isExcluded(nextFlags)) continue;
				const form = word.slice(0, word.length - strip.length) + text;
				if (!nextFlags.includes(needsAffixFlag)) addForm(form, word);
				if (depth === 0 && nextFlags.length > 0) addSuffixedForms(form, nextFlags, 1);
			}
		}
	}

	for (const [, stem = '', flagText] of stemText.matchAll(/^(\p{Ll}+)(?:\/(\S*)|(?=\t|\r?$))/gmu)) {
		const flags = parseFlags(flagText);
		if (isExcluded(flags)) continue;
		if (!flags.includes(needsAffixFlag)) addForm(stem, stem);
		addSuffixedForms(stem, flags, 0);
		for (const {affixes, canCombine} of getGroups(flags, true)) {
			for (const {strip, text, condition, flags: nextFlags} of affixes) {
				if (!stem.startsWith(strip) || !condition.test(stem) || isExcluded(nextFlags)) continue;
				const lemma = text + stem.slice(strip.length);
				if (!nextFlags.includes(needsAffixFlag)) addForm(lemma, lemma);
				addSuffixedForms(lemma, canCombine ? [...flags, ...nextFlags] : nextFlags, 0);
			}
		}
	}
}
