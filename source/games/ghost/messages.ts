import {getPlayerName, type Player} from '../../engine/rules.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import type {TileSpec} from '../../ui/components/tile-grid.tsx';
import {formatCount} from '../../utils/format.ts';
import type {MoveLogEntry} from '../shared/turns/messages.ts';
import type {TurnState} from '../shared/turns/turn-state.ts';
import {minWordLength, penaltyWord} from './constants.ts';
import {getWinner} from './rules.ts';
import type {Loss, View} from './types.ts';

/** One string per seat, such as "GH···". */
export function formatPenalties({remaining}: TurnState): string[] {
	return remaining.map(lives => penaltyWord.slice(0, penaltyWord.length - lives).padEnd(penaltyWord.length, '·'));
}

/** Describes the last move and the goal of the current phase. */
export function getCaption(view: View, players: readonly Player[]): StatusMessage {
	const {phase, letters, lastLetterSeat, challengerSeat} = view;
	if (phase === 'naming')
		return {
			text: `${getPlayerName(players, challengerSeat)} challenged! A real word beats the challenger; giving in loses the round.`,
			tone: 'close',
		};
	const goal = `Head for a word, but finish none of ${minWordLength}+ letters.`;
	const lastMove = letters && `${getPlayerName(players, lastLetterSeat)} added ${letters.slice(-1).toUpperCase()}. `;
	return {text: lastMove + goal, tone: 'muted'};
}

function formatCause({cause, letters}: Loss): string {
	return {
		completed: `completed ${letters.toUpperCase()}`,
		challenged: `challenged ${letters.toUpperCase()}`,
		conceded: `had no word for ${letters.toUpperCase()}`,
		timeout: 'ran out of time',
	}[cause];
}

export function createMoveLog(losses: Loss[]): MoveLogEntry[] {
	return losses.map((loss, index) => {
		const earlierLossCount = losses.slice(0, index).filter(({seat}) => seat === loss.seat).length;
		return {seat: loss.seat, text: formatCause(loss), detail: `+${penaltyWord[earlierLossCount]}`};
	});
}

export function formatLoss(loss: Loss, players: readonly Player[]): string {
	return `${getPlayerName(players, loss.seat)} ${formatCause(loss)}${loss.cause === 'challenged' ? ' in vain' : ''} and lost the round.`;
}

export function formatTargetWord({targetWord, word}: Loss): string {
	return targetWord && targetWord !== word ? `The computer had ${targetWord.toUpperCase()} in mind.` : '';
}

/** The played `letters`, followed by the rest of a named `word`. */
export function createLossTiles({cause, letters, word = letters}: Loss): TileSpec[] {
	return [...word.toUpperCase()].map((text, index) => {
		if (index >= letters.length) return {text, state: 'correct'};
		return cause === 'completed' && index === word.length - 1 ? {text, state: 'wrong'} : {text};
	});
}

/** The played letters, then the new ones in `typedText`, and a blank tile while more can be typed. */
export function createInputTiles({letters, phase}: View, typedText: string): TileSpec[] {
	const isNaming = phase === 'naming';
	const typedTiles = [...typedText.slice(isNaming ? letters.length : 0)].map(
		(text): TileSpec => ({text, state: 'selected'}),
	);
	const tiles = [...Array.from(letters.toUpperCase(), text => ({text})), ...typedTiles];
	return isNaming || typedText === '' ? [...tiles, {text: '', state: 'empty'}] : tiles;
}

export function summarizeRound({turns, losses}: View): string {
	return `The game ${getWinner(turns) === undefined ? 'ended early, after' : 'took'} ${formatCount(losses.length, 'round')}.`;
}

/** What the active seat has to do. */
export function getTask({phase, letters}: View): string {
	if (phase === 'naming') return `name a word that begins with ${letters.toUpperCase()}.`;
	return ['choose the first letter.', 'add a letter.'][letters.length] ?? 'add a letter, or challenge.';
}
