import type {MatchSnapshot} from '../../../engine/match-client.ts';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import {capitalize, formatCount} from '../../../utils/format.ts';
import {createVerdict, type VerdictProps} from '../verdict.ts';
import type {Board, View} from './view.ts';

export const formatProgress = ({noun, secretNumber, secretCount}: View): string =>
	`${capitalize(noun)} ${secretNumber} of ${secretCount}`;

export function getInstruction({view, seat, players, activeSeats}: MatchSnapshot<View>, {status}: Board): string {
	const {noun, secretNumber, secretCount, isRace, setterSeat, standings} = view;
	const name = players[activeSeats[0] ?? 0]?.name;
	if (status !== 'unfinished')
		return secretNumber < secretCount
			? `Press Enter for the next ${noun}.`
			: `Waiting for ${activeSeats.length} more to finish.`;
	if (isRace) return 'Guess a letter.';
	if (seat !== activeSeats[0])
		return `${name} is guessing${setterSeat !== undefined && seat === setterSeat ? ` your ${noun}` : ''}.`;
	return setterSeat !== undefined || standings.length > 1 ? `${name}, guess a letter.` : 'Guess a letter.';
}

export function getResultMessage(props: VerdictProps & {view: View}, summary?: string): StatusMessage {
	const {board, standings, setterSeat, inRoom} = props.view;
	const missText = formatCount(board?.wrongLetters.length ?? 0, 'miss', 'misses');
	const isSolo = !inRoom && setterSeat === undefined;
	return createVerdict(props, {
		isSharedKeyboard: !inRoom && !isSolo,
		winDetail: isSolo ? `: ${missText}, ${formatCount(standings[0]?.score ?? 0, 'point')}` : `, with ${missText}`,
		summary,
	});
}

export function formatStandings({view: {standings, setterSeat, noun}, players}: MatchSnapshot<View>): string {
	const rankings = standings.map(({seat, rank, score}) => `${rank}. ${players[seat]?.name} (${score})`);
	const nextSetterText =
		setterSeat === undefined ? '' : `${players[(setterSeat + 1) % players.length]?.name} sets the next ${noun}. `;
	return nextSetterText + (rankings.length > 1 ? `Ranking: ${rankings.join(', ')}` : '');
}
