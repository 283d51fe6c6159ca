import {type ReactNode, useMemo} from 'react';
import {createMarkedTiles, formatLegend} from '../shared/word-race/board.tsx';
import {getHintMarks} from '../shared/word-race/marks.ts';
import {formatRemainingGuesses} from '../shared/word-race/messages.ts';
import {type RacePlayProps, RacePlayScreen} from '../shared/word-race/play-screen.tsx';
import {getLetterMarks} from './rules.ts';

const legend = formatLegend({right: 'in the right place', close: 'elsewhere in the word', wrong: 'not in the word'});

export function PlayScreen(props: RacePlayProps): ReactNode {
	const {guesses, maxGuesses, wordLength, hint} = props.view;
	const guessRows = useMemo(() => guesses.map(createMarkedTiles), [guesses]);
	const text =
		guesses.length > 0 ? formatRemainingGuesses(props.view) : `Type a word of ${wordLength} letters, then Enter.`;
	return (
		<RacePlayScreen
			{...props}
			guessRows={guessRows}
			countLength={0}
			marks={{...getLetterMarks(guesses), ...getHintMarks(hint)}}
			defaultMessage={{text, tone: guesses.length === maxGuesses - 1 ? 'close' : 'muted'}}
			legend={legend}
		/>
	);
}
