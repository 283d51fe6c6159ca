import {isPrintableAscii} from '../../../utils/text.ts';
import type {Alphabet} from './alphabet.ts';

type Script = {
	/** The Unicode script property. */
	name: string;
	/** Otherwise a letter with an accent, such as й, is a letter of its own. */
	foldsAccents?: boolean;
	/** Includes the vowels that a list may add to an alphabet. */
	vowels?: string;
	/** Whole alphabets, so that a short list's keyboard does not reveal the secret. The first wins a tie. */
	alphabets?: Omit<Alphabet, 'vowels'>[];
};

/** The scripts whose letters are written one after another. Latin takes its alphabet from the round's language. */
export const scripts: readonly Script[] = [
	{name: 'Latin', foldsAccents: true, vowels: 'əɛɔ'},
	{
		name: 'Greek',
		foldsAccents: true,
		vowels: 'αεηιουω',
		alphabets: [{letters: 'αοιετσνηυρπκμλωδγχθφβξζψ', keyboardRows: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ']}],
	},
	{
		name: 'Cyrillic',
		vowels: 'аеёиоуыэюяєіїәөүұ',
		// Russian, Ukrainian and Serbian.
		alphabets: [
			{letters: 'оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфъё', keyboardRows: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбюё']},
			{letters: 'оаниітвресклудмпязьгбчхжйцшюїєщфґ', keyboardRows: ['йцукенгшщзхї', 'фівапролджє', 'ячсмитьбюґ']},
			{letters: 'аиоенрстјвдуклмпзгбчшцћхжњљфђџ', keyboardRows: ['љњертзуиопшђ', 'асдфгхјклчћ', 'жџцвбнм']},
		],
	},
	{
		name: 'Armenian',
		vowels: 'աեէըիոօ',
		alphabets: [
			{
				letters: 'անորեիւմկտսյվլհցդգքըթղպբշծխչզջռձժփէճօֆ',
				keyboardRows: ['աբգդեզէըթժիլխ', 'ծկհձղճմյնշոչպ', 'ջռսվտրցւփքօֆ'],
				foldings: {և: 'եւ'},
			},
		],
	},
	{
		name: 'Georgian',
		vowels: 'აეიოუ',
		alphabets: [
			{letters: 'აიესრმოლდბნვუთგხშცკტწქყზფჩღპძჯჭჰჟ', keyboardRows: ['აბგდევზთიკლ', 'მნოპჟრსტუფქ', 'ღყშჩცძწჭხჯჰ']},
		],
	},
	{
		name: 'Hebrew',
		alphabets: [
			{
				letters: 'יוהמלארתבנשעדכקחפסגטצז',
				keyboardRows: ['קראטופ', 'שדגכעיחל', 'זסבהנמצת'],
				foldings: {ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ'},
			},
		],
	},
	{
		name: 'Arabic',
		alphabets: [
			{letters: 'اليمونرتبةعدسفهكقحجشطصىخثزضغذءظ', keyboardRows: ['ضصثقفغعهخحج', 'شسيبلاتنمكط', 'ذدءرىةوزظ']},
		],
	},
	...['Coptic', 'Glagolitic', 'Runic', 'Ogham', 'Tifinagh', 'Nko', 'Ol_Chiki', 'Syriac', 'Mongolian'].map(name => ({
		name,
	})),
];

/** It takes milliseconds to compile, which ASCII text does not need. Group n matches a letter of `scripts[n - 1]`. */
let scriptPattern: RegExp | undefined;

/** Undefined if `character` is not a letter of an alphabet. */
export function getLetterScript(character: string): Script | undefined {
	if (character.length !== 1) return undefined;
	if (character <= '~') return /[a-z]/i.test(character) ? scripts[0] : undefined;
	scriptPattern ??= new RegExp(
		`(?=[\\p{LC}\\p{Lo}])(?:${scripts.map(({name}) => `(\\p{sc=${name}})`).join('|')})`,
		'u',
	);
	return scripts[(scriptPattern.exec(character)?.indexOf(character, 1) ?? 0) - 1];
}

/** The script with the most letters in `text`, and the earlier one in a tie. */
export function getMainScript(text: string): Script | undefined {
	if (isPrintableAscii(text)) return /[a-z]/i.test(text) ? scripts[0] : undefined;
	const lettersByScript = Map.groupBy(text, getLetterScript);
	lettersByScript.delete(undefined);
	return [...lettersByScript].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
