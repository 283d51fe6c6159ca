import type {MatchSnapshot} from '../../engine/match-client.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {formatUpperCase} from '../../utils/text.ts';
import {formatLetterCount} from '../shared/hidden-phrase/letter-input.ts';
import {createVerdict} from '../shared/verdict.ts';
import {formatDollars, wedges} from './constants.ts';
import {isVowel, type View} from './state.ts';

/** The move that the player has chosen but not yet sent. */
export type InputMode = 'buying' | 'solving';

export function describeLastEvent({
	view: {lastEvent, wedgeIndex, alphabet},
	players,
}: MatchSnapshot<View>): StatusMessage | undefined {
	if (!lastEvent) return undefined;
	const {name, isComputer} = players[lastEvent.seat] ?? {};
	const createMessage = (tone: 'good' | 'bad', text: string): StatusMessage => ({
		text: `${name} ${text}`,
		tone: isComputer ? 'close' : tone,
	});
	switch (lastEvent.type) {
		case 'solved':
			return createMessage('good', `solved it, and banked ${formatDollars(lastEvent.prize)}.`);
		case 'wrong-solution':
			return createMessage('bad', 'tried to solve, but that is not it.');
		case 'timeout':
			return createMessage('bad', 'ran out of time.');
		case 'letter': {
			const {letter, count, balanceChange} = lastEvent;
			const sign = balanceChange > 0 ? '+' : '-';
			const changeText = balanceChange === 0 ? '' : `: ${sign}${formatDollars(Math.abs(balanceChange))}`;
			const moveText = `${isVowel(letter, alphabet) ? 'bought' : 'called'} ${formatUpperCase(letter)}`;
			return createMessage(
				count > 0 ? 'good' : 'bad',
				`${moveText}. ${formatLetterCount(letter, count)}${changeText}.`,
			);
		}
		case 'spin': {
			const wedge = wedges[wedgeIndex];
			return typeof wedge === 'number'
				? {text: `${name} spun ${formatDollars(wedge)}.`}
				: createMessage('bad', `spun ${wedge}!`);
		}
	}
}

export function getInstruction(
	{view, seat, players, activeSeats}: MatchSnapshot<View>,
	inputMode: InputMode | undefined,
): string {
	const {phase, currentSeat, wedgeIndex, vowelPrice, hasConsonants, hasVowels} = view;
	const name = players[currentSeat]?.name;
	if (seat !== activeSeats[0]) return phase === 'solved' ? 'The next round is about to begin.' : `${name} is playing.`;
	if (phase === 'solved') return 'Press Enter for the next round.';
	const prefix = players.some(({isComputer}) => isComputer) ? 'Your turn:' : `${name}:`;
	if (phase === 'calling') return `${prefix} call a consonant, for ${formatDollars(Number(wedges[wedgeIndex]))} each.`;
	if (inputMode === 'buying') return `${prefix} pick a vowel, for ${formatDollars(vowelPrice)}. Esc goes back.`;
	if (inputMode === 'solving') return `${prefix} type the phrase, or only its missing letters.`;
	if (!hasConsonants) return `${prefix} only vowels are left. Buy one, or solve.`;
	return hasVowels ? `${prefix} spin, buy a vowel or solve.` : `${prefix} no vowels are left. Spin, or solve.`;
}

export function getResultMessage(props: ReviewScreenProps<View>): StatusMessage {
	const {banks, wins, phraseCount, inRoom} = props.view;
	return createVerdict(props, {
		isSharedKeyboard: !inRoom && !props.players.some(({isComputer}) => isComputer),
		winDetail: `, with ${formatDollars(Math.max(...banks))}`,
		summary: wins.length < phraseCount ? 'The game was left unfinished.' : '',
	});
}
