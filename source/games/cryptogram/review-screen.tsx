import {Box} from 'ink';
import type {ReactNode} from 'react';
import {Frame} from '../../ui/components/frame.tsx';
import {Lines} from '../../ui/components/lines.tsx';
import {ScrollBox, useScroll} from '../../ui/components/list.tsx';
import {TilePhrase, type TileSpec} from '../../ui/components/tile-grid.tsx';
import {getVerdictHeight, Verdict} from '../../ui/components/verdict.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {useLayout} from '../../ui/hooks/use-layout.ts';
import {wrapLines} from '../../ui/line.ts';
import {fitPhrase} from '../../ui/tile-layout.ts';
import {capitalize} from '../../utils/format.ts';
import {applyKey} from './cipher.ts';
import {formatFeedback, formatResult} from './messages.ts';
import type {View} from './rules.ts';
import {isLetter} from './text.ts';

const maxTextWidth = 72;

/** The plain text, in which each tile shows whether the player had its letter. */
function createResultTiles({cipher, key, reveal}: View): TileSpec[] {
	const solution = reveal?.answer?.solution;
	return Array.from(cipher, (character): TileSpec => {
		if (!isLetter(character)) return {text: character, state: 'dimmed'};
		const text = (solution ?? key)[character]?.toUpperCase() ?? '';
		if (!key[character]) return {text, state: solution ? 'absent' : 'empty'};
		return {text, state: solution && (key[character] === solution[character] ? 'correct' : 'wrong')};
	});
}

export function ReviewScreen(props: ReviewScreenProps<View>): ReactNode {
	const {view} = props;
	const area = useLayout();
	const {answer, isSolved} = view.reveal ?? {};
	const width = Math.min(maxTextWidth, area.width - 2);
	const text = answer ? capitalize(answer.text) : applyKey(view.cipher, view.key).toUpperCase();
	const notes = answer ? [answer.credit, '', formatFeedback(view, answer)].filter(note => note !== undefined) : [];
	const lines = [
		...wrapLines({text, bold: true}, width),
		...notes.flatMap(note => wrapLines({text: note, tone: 'muted'}, width)),
	];
	const verdictHeight = Math.max(3, getVerdictHeight(area.height));
	const bodyHeight = area.height - verdictHeight - 1;
	const scroll = useScroll(lines.length, Math.min(lines.length, bodyHeight));
	const tiles = createResultTiles(view);
	const tileArea = {...area, height: bodyHeight - lines.length - 1};
	const phrase = fitPhrase(
		tileArea,
		tiles.map(tile => tile.text),
	);

	return (
		<Frame status={answer ? undefined : 'Your own'} keymap={[scroll.binding]} isCopyable={!answer}>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				<Verdict
					headline={isSolved ? (answer ? 'Cracked' : 'Finished') : 'Unsolved'}
					detail={formatResult(props)}
					tone={isSolved ? 'good' : 'bad'}
					width={area.width}
					height={verdictHeight}
				/>
				{phrase.height <= tileArea.height && <TilePhrase tiles={tiles} area={{...area, height: phrase.height}} />}
				<ScrollBox scroll={scroll} width={width + 2}>
					<Lines lines={lines} width={width} align={answer ? 'center' : 'left'} />
				</ScrollBox>
			</Box>
		</Frame>
	);
}
