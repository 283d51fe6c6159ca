import {getPlayerName, type Player} from '../../engine/rules.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import {formatCount, formatList} from '../../utils/format.ts';
import type {MoveLogEntry} from '../shared/turns/messages.ts';
import {categories} from './categories.ts';
import {maxLives} from './constants.ts';
import type {ChainEntry, View} from './types.ts';

const missDescriptions = {pass: 'passed', timeout: 'ran out of time'};

export const formatSuggestion = (text: string): string => `Did you mean "${text}"? Enter plays it.`;

/** Each seat's score and lives, such as "12 ♥♥·". */
export function formatSeatDetails({turns, scores}: View): string[] {
	return turns.remaining.map((lives, seat) => `${scores[seat]} ${'♥'.repeat(lives).padEnd(maxLives, '·')}`);
}

export function createMoveLogEntry(entry: ChainEntry): MoveLogEntry {
	const {seat, letter} = entry;
	if (entry.type === 'answer') return {seat, text: entry.answer.text};
	return {seat, text: `✗ ${missDescriptions[entry.type]} on ${letter.toUpperCase()}`};
}

/** Explains why `letter` is the required one. */
export function getCaption({chain, letter}: View, players: readonly Player[]): StatusMessage {
	const entry = chain.at(-1);
	const required = letter.toUpperCase();
	if (!entry)
		return {text: `The chain starts with ${required}. Each answer gives the next its first letter.`, tone: 'muted'};
	const name = getPlayerName(players, entry.seat);
	if (entry.type !== 'answer')
		return {
			text: `${name} ${missDescriptions[entry.type]} and lost a life. The new letter is ${required}.`,
			tone: 'close',
		};
	const {text, letters} = entry.answer;
	const lastMove = `${name} said "${text}".`;
	if (letters.endsWith(letter)) return {text: lastMove, tone: 'muted'};
	return {
		text: `${lastMove} Nothing is left for ${letters.slice(-1).toUpperCase()}, so the letter is ${required}.`,
		tone: 'close',
	};
}

export function summarizeRound({chain, reveal, letter}: View): string {
	const prefix = reveal?.isStopped ? 'It ended early, after' : letter ? 'The chain had' : 'The list ran out after';
	return `${prefix} ${formatCount(chain.filter(({type}) => type === 'answer').length, 'answer')}.`;
}

/** For the turn at `index` of the chain, once the round is over. */
export function describeUnusedAnswers({chain, reveal}: View, index: number): string {
	const unusedAnswers = reveal?.unusedAnswers[index] ?? [];
	const required = chain[index]?.letter.toUpperCase();
	return unusedAnswers.length > 0
		? `For ${required}, nobody said ${formatList(unusedAnswers, 'or')}.`
		: `Everything for ${required} was named.`;
}

export function getTask({category, letter}: View): string {
	return `name ${categories[category].singular} that begins with ${letter.toUpperCase()}.`;
}
