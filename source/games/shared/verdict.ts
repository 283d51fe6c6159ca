import {getPlayerName} from '../../engine/rules.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import {formatList} from '../../utils/format.ts';

export type VerdictProps = Pick<ReviewScreenProps, 'outcomes' | 'seat' | 'players'>;

type VerdictOptions = {
	/** If true, players are named and none is called "You". */
	isSharedKeyboard?: boolean;
	/** Follows "won", as " in 3 guesses" does. */
	winDetail?: string;
	/** Follows "lost" if there is no winner. */
	lossDetail?: string;
	/** Sentences that follow the verdict. */
	summary?: string;
};

const maxNameCount = 2;

function formatNames(names: string[]): string {
	return names.length > maxNameCount ? `${names[0]} and ${names.length - 1} others` : formatList(names, 'and');
}

function describeOutcomes({outcomes, seat, players}: VerdictProps, options: VerdictOptions): StatusMessage {
	if (!outcomes) return {text: 'No result.'};
	const {isSharedKeyboard, winDetail = '', lossDetail = ''} = options;
	const ownSeat = isSharedKeyboard ? undefined : seat;
	const hasWon = ownSeat === undefined ? undefined : outcomes[ownSeat]?.won;
	const getOtherNames = (won: boolean): string[] =>
		outcomes.flatMap((outcome, other) =>
			outcome?.won === won && other !== ownSeat ? getPlayerName(players, other) : [],
		);
	const winnerNames = [...(hasWon ? ['You'] : []), ...getOtherNames(true)];
	if (winnerNames.length > 0) {
		const winText = `${formatNames(winnerNames)} won${winDetail}`;
		return hasWon === false ? {text: `You lost: ${winText}.`, tone: 'bad'} : {text: `${winText}!`, tone: 'good'};
	}
	const loserNames = hasWon === false ? ['You'] : getOtherNames(false);
	return loserNames.length > 0 ? {text: `${formatNames(loserNames)} lost${lossDetail}.`, tone: 'bad'} : {text: ''};
}

/**
 * Says who won or lost. Every review uses it, and it reads only the outcomes that are stored, so the two cannot
 * disagree. A round that is only scored gets just `options.summary`.
 */
export function createVerdict(props: VerdictProps, options: VerdictOptions = {}): StatusMessage {
	const {text, tone} = describeOutcomes(props, options);
	return {text: `${text} ${options.summary ?? ''}`.trim(), tone};
}
