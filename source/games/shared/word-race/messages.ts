import type {MatchSnapshot} from '../../../engine/match-client.ts';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import {formatCount} from '../../../utils/format.ts';
import {createVerdict, type VerdictProps} from '../verdict.ts';
import {isSolved} from './marks.ts';
import type {RaceReview, RaceView} from './view.ts';

type ResultText = {headline: string; detail: string; tone: 'good' | 'bad' | 'accent'};

export function describeResult(props: VerdictProps, {rankedSeats, guessesBySeat}: RaceReview): ResultText {
	const rank = props.seat === undefined ? -1 : rankedSeats.indexOf(props.seat);
	const {text: detail} = createVerdict(props, {
		winDetail: ` in ${formatCount(guessesBySeat[rankedSeats[0] ?? 0]?.length ?? 0, 'guess', 'guesses')}`,
		summary: rank > 0 ? 'You found it too.' : '',
	});
	if (!props.outcomes || props.seat === undefined) return {headline: 'Round over', detail, tone: 'accent'};
	if (rank < 0) return {headline: 'Not found', detail, tone: 'bad'};
	return {headline: 'Solved', detail, tone: rank === 0 ? 'good' : 'accent'};
}

export const formatRemainingGuesses = ({maxGuesses, guesses}: RaceView): string =>
	`${formatCount(maxGuesses - guesses.length, 'try', 'tries')} left.`;

export function getWaitingMessage({view, seat}: MatchSnapshot<RaceView>): StatusMessage {
	if (seat === undefined) return {text: 'You are watching until the next round.', tone: 'muted'};
	return isSolved(view.guesses)
		? {text: `Found in ${view.guesses.length}. Waiting for the others.`, tone: 'good'}
		: {text: 'Out of tries. Waiting for the others.'};
}
