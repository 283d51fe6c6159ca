import {countries, type TCountryCode} from 'countries-list';

/** Territories in `countries-list` that have no permanent population, and are excluded. */
const uninhabitedCodes = new Set('AC AQ BV GS HM IO TF UM'.split(' '));

const wellKnownCodes = new Set(
	`AE AF AL AR AT AU BB BD BE BG BO BR BS CA CH CL CN CO CR CU CY CZ DE DK DZ EC EE EG ES ET FI FJ FR GB GH GR
	HR HT HU ID IE IL IN IQ IR IS IT JM JO JP KE KH KP KR KW LA LB LK LU LY MA MC MG MN MT MX MY NG NL NO NP NZ
	OM PA PE PH PK PL PT QA RO RS RU RW SA SD SE SG SO SV SY TH TN TR TZ UA UG US UY VE VN YE ZA ZM ZW`.split(/\s+/),
);

/** Common names that `countries-list` lacks. */
const extraAliases: Partial<Record<TCountryCode, string[]>> = {
	AG: ['Antigua'],
	AX: ['Aland Islands'],
	BA: ['Bosnia', 'Bosnia-Herzegovina'],
	BL: ['Saint Barts'],
	CC: ['Cocos Islands'],
	CD: ['Democratic Republic of Congo'],
	CG: ['Congo', 'Republic of Congo'],
	CI: ["Côte d'Ivoire"],
	CN: ["People's Republic of China"],
	FK: ['Falklands'],
	FM: ['Federated States of Micronesia'],
	FO: ['Faroes'],
	IE: ['Republic of Ireland', 'Eire'],
	KN: ['Saint Kitts'],
	KR: ['Korea'],
	PN: ['Pitcairn'],
	SJ: ['Svalbard'],
	SR: ['Surinam'],
	ST: ['Sao Tome'],
	TC: ['Turks and Caicos'],
	TL: ['Timor-Leste'],
	TT: ['Trinidad'],
	VC: ['Saint Vincent'],
};

/** Separate entries, not aliases of the United Kingdom, so that playing Wales leaves Scotland available. */
const homeNations = ['England *', 'Northern Ireland', 'Scotland *', 'Wales *'];

function addSaintAbbreviations(names: string[]): string[] {
	return [...names, ...names.filter(name => name.startsWith('Saint ')).map(name => name.replace('Saint', 'St'))];
}

/** Generates the contents of `words/lists/categories/countries.txt`. */
export function generateCountryList(): string {
	const codes = (Object.keys(countries) as TCountryCode[]).filter(code => !uninhabitedCodes.has(code));
	const lines = codes.map(code => {
		const {name, alias = []} = countries[code];
		const names = addSaintAbbreviations([name, ...alias, ...(extraAliases[code] ?? [])]);
		return names.join(' / ') + (wellKnownCodes.has(code) ? ' *' : '');
	});
	return `${[...lines, ...homeNations].sort(new Intl.Collator('en').compare).join('\n')}\n`;
}
