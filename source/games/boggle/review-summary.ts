import {compareBestFirst} from '../../storage/result-record.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import {formatCount} from '../../utils/format.ts';
import {createVerdict, type VerdictProps} from '../shared/verdict.ts';
import type {ScoredWord} from './solver.ts';
import type {View} from './view.ts';

export type Summary = {
	headline: string;
	detail: string;
	tone: 'good' | 'bad' | 'accent';
	/** The player found every listed word. */
	isComplete: boolean;
	highlights: (ScoredWord & {label: string})[];
};

/** Rounded down, so that only every word is 100, but at least 1 for any word. */
const getPercentage = (count: number, total: number): number => count && Math.max(1, Math.floor((100 * count) / total));

/** Most of an arena's players do not win, so they are told their position instead of that they lost. */
function createArenaVerdict({standings}: View, {seat, ...props}: VerdictProps): StatusMessage {
	const position = standings.find(standing => standing.seat === seat)?.rank;
	const summary = position === undefined ? '' : `You: #${position} of ${standings.length}.`;
	return position === 1 ? createVerdict({...props, seat}) : createVerdict({...props, seat: undefined}, {summary});
}

export function createSummary({view, ...props}: VerdictProps & {view: View}): Summary {
	const {seat, players} = props;
	const {review, foundWords, missingCount, rank, counter} = view;
	const score = seat === undefined ? undefined : review?.scores[seat];
	const verdict: StatusMessage = view.inArena
		? createArenaVerdict(view, props)
		: players.length > 1
			? createVerdict(props)
			: {text: ''};
	if (!review || score === undefined)
		return {headline: 'Results', detail: verdict.text, tone: 'accent', isComplete: false, highlights: []};

	const found = new Set(foundWords.map(({word}) => word));
	const wordCount = found.size + missingCount;
	const isComplete = missingCount === 0 && wordCount > 0;
	const struckCount = review.struckWords.filter(word => found.has(word)).length;
	const details = [
		rank.name,
		`${getPercentage(found.size, wordCount)}% found`,
		struckCount > 0 && `${struckCount} struck out`,
		!isComplete && counter?.value === 0 && `no ${counter.label}`,
		`${found.size} of ${formatCount(wordCount, 'word')}`,
	];
	const [best] = foundWords.toSorted(compareBestFirst);
	const [missed] = review.words
		.filter(({word}) => !found.has(word))
		.sort((a, b) => b.points - a.points || Number(b.common) - Number(a.common) || compareBestFirst(a, b));
	return {
		headline: isComplete ? 'Perfect' : formatCount(score, 'point'),
		detail:
			wordCount > 0 ? `${verdict.text} ${details.filter(Boolean).join(' · ')}`.trim() : 'This board holds no words.',
		tone: verdict.tone === 'bad' ? 'bad' : score > 0 ? 'good' : 'accent',
		isComplete,
		highlights: [
			...(best ? [{...best, label: 'Best word'}] : []),
			...(missed ? [{...missed, label: 'Best missed'}] : []),
		],
	};
}
