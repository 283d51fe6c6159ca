import type {ReactNode} from 'react';
import type {Dictionary} from '../../dictionary/dictionary.ts';
import type {Line} from '../line.ts';
import {wrapText} from '../text-layout.ts';
import {Lines} from './lines.tsx';

type DefinitionProps = {word: string; dictionary: Dictionary; width: number; rows: number; clue?: string};

/** A word with as many of its senses as fit. A `clue` from the player's list comes first. */
export function Definition({word, dictionary, width, rows, clue}: DefinitionProps): ReactNode {
	const spelling = dictionary.getSpelling(word);
	const senses = dictionary
		.getDefinitions(word)
		.map(
			({lemma, partOfSpeech, text}) =>
				`${partOfSpeech}${lemma === word ? '' : ` (${dictionary.getSpelling(lemma)})`}: ${text}`,
		);
	if (clue) senses.unshift(clue);
	const wrapSenses = (senseCount: number, maxLines?: number): string[] =>
		wrapText(`${spelling}  ${senses.slice(0, senseCount).join(' · ') || 'no definition here'}`, width, maxLines);
	let senseCount = senses.length;
	while (senseCount > 1 && wrapSenses(senseCount).length > rows) senseCount--;
	const [firstLine = '', ...otherLines] = wrapSenses(senseCount, rows);
	const heading: Line = [
		{text: firstLine.slice(0, spelling.length), tone: 'accent', bold: true},
		firstLine.slice(spelling.length),
	];
	return <Lines lines={[heading, ...otherLines]} width={width} height={rows} />;
}
