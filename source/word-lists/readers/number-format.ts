import {readXml} from './xml.ts';

/** The codes of the built-in formats that change what a number means, by `numFmtId`. */
const builtInFormats = [
	{code: '%', ids: [9, 10]},
	{code: 'd', ids: [14, 15, 16, 17, 27, 28, 29, 30, 31, 36]},
	{code: 'h', ids: [18, 19, 20, 21, 32, 33, 45, 47]},
	{code: 'dh', ids: [22]},
];
const secondsPerDay = 86_400;
/** The serial number of 1970-01-01 in each of Excel's date systems. */
const epochSerials = {1900: 25_569, 1904: 24_107};
const maxDateSerial = 2_950_000;

/** Returns the format code of each cell style, without its literal text, colors and locale. */
function readFormatCodes(stylesXml: Uint8Array | string): string[] {
	const codesById = new Map(builtInFormats.flatMap(({code, ids}) => ids.map(id => [String(id), code])));
	const codes: string[] = [];
	readXml(stylesXml, {
		onOpen(path, {numFmtId = '', formatCode = ''}) {
			if (path.endsWith('/numFmts/numFmt'))
				codesById.set(numFmtId, formatCode.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*]./g, ''));
			else if (path.endsWith('/cellXfs/xf')) codes.push(codesById.get(numFmtId) ?? '');
		},
	});
	return codes;
}

/** Excel stores 17 digits and shows 15. */
const formatDigits = (value: number): string => String(Number(value.toPrecision(15)));

/** A workbook stores dates, times and percentages as plain numbers. Dates and times are given in ISO 8601. */
export function createNumberFormatter(
	stylesXml: Uint8Array | string,
	dateSystem: keyof typeof epochSerials,
): (value: number, styleIndex: number) => string {
	const codes = readFormatCodes(stylesXml);
	return (value, styleIndex) => {
		const code = codes[styleIndex] ?? '';
		if (code.includes('%')) return `${formatDigits(value * 100)}%`;
		const hasTime = /[hs]/i.test(code);
		const hasDate = (hasTime ? /[dy]/i : /[dmy]/i).test(code);
		if (!(hasDate || hasTime) || !(value >= 0 && value < maxDateSerial)) return formatDigits(value);
		const timestamp = new Date(Math.round((value - epochSerials[dateSystem]) * secondsPerDay) * 1000).toISOString();
		const parts = [hasDate && timestamp.slice(0, 10), hasTime && timestamp.slice(11, 19).replace(/:00$/, '')];
		return parts.filter(Boolean).join(' ');
	};
}
