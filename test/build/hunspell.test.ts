import {expect, test} from 'vitest';
import {expandHunspell} from '../../source/build/languages/hunspell.ts';

const affixes = `KEEPCASE K
NEEDAFFIX N
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX E Y 1
SFX E 0 er/S .
PFX R Y 1
PFX R 0 re .
PFX L Y 1
PFX L 0 l' .`;

test.for([
	['only the suffix whose condition holds', 'fly/S', ['fly<fly', 'flies<fly']],
	['a second suffix after the first', 'sing/E', ['sing<sing', 'singer<sing', 'singers<singer']],
	['a prefix as part of the lemma', 'run/RS', ['run<run', 'runs<run', 'rerun<rerun', 'reruns<rerun']],
	['no stem that needs an affix', 'odd/NS', ['odds<odd']],
	['no elided word', 'eau/L', ['eau<eau']],
	['no name, unit or hyphenated word', 'Paris/S\nkm/K\nx-ray/S', []],
])('expandHunspell gives %s', ([, stems, expected]) => {
	const forms = [];
	expandHunspell(affixes, stems, (form, lemma) => forms.push(`${form}<${lemma}`));
	expect(forms).toEqual(expected);
});
