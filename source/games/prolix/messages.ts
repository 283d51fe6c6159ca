import stringWidth from 'string-width';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import {getPlayerName, type Player} from '../../engine/rules.ts';
import type {StatusMessage} from '../../ui/components/message.tsx';
import {fitText} from '../../ui/text-layout.ts';
import {formatCount} from '../../utils/format.ts';
import type {MoveLogEntry} from '../shared/turns/messages.ts';
import {getRemainingSeats} from '../shared/turns/turn-state.ts';
import {scoreWord} from './rack.ts';
import type {Play, View} from './types.ts';

export const formatWordPoints = (word: string, {view, language}: MatchSnapshot<View>): string =>
	`Worth ${formatCount(scoreWord(word, view.rack, language), 'point')}`;

/** Adds feedback on a human player's word if it fits `width`. */
export function formatPlay(
	{seat, word, points, bestWord, bestPoints}: Play,
	players: readonly Player[],
	width = Infinity,
): string {
	const summary = `${getPlayerName(players, seat)} ${word ? `scored ${points} with ${word.toUpperCase()}` : 'had no word'}.`;
	const feedback = points < bestPoints ? `${bestWord.toUpperCase()} makes ${bestPoints}.` : 'Superb!';
	const fullText = `${summary} ${feedback}`;
	if (!players[seat]?.isComputer && stringWidth(fullText) <= width) return fullText;
	return stringWidth(summary) > width ? fitText(summary, width).trimEnd() : summary;
}

/** Describes the last two plays, so that the bot's reply does not replace the player's own. */
export function getCaption(plays: Play[], players: readonly Player[], width: number): StatusMessage {
	const text = plays
		.slice(-2)
		.map(play => formatPlay(play, players, width))
		.join('\n');
	return {text: text || 'Any word will do, however long: it may use other letters too.', tone: 'muted'};
}

export function createMoveLogEntry({seat, word, points}: Play): MoveLogEntry {
	return {seat, text: word || '(no word)', detail: `+${points}`};
}

export function compareWithBest(play: Play, bestSpelling: string): StatusMessage {
	const best = `${bestSpelling.toUpperCase()}, for ${play.bestPoints}.`;
	if (play.points < play.bestPoints) return {text: `The best common word was ${best}`};
	if (play.word === play.bestWord) return {text: 'That is the best common word.', tone: 'good'};
	return {
		text: `That ${play.points > play.bestPoints ? 'beats' : 'equals'} the best common word: ${best}`,
		tone: 'good',
	};
}

export function getOwnPlays({view: {turns, plays}, seat}: MatchSnapshot<View>): Play[] {
	return plays.filter(play => play.seat === seat && !turns.isSharedKeyboard);
}

export function summarizeRound(snapshot: MatchSnapshot<View>): string {
	const {turns, scores} = snapshot.view;
	if (getRemainingSeats(turns).length > 0) return 'The game ended early.';
	const ownPlays = getOwnPlays(snapshot);
	const maxScore = ownPlays.reduce((sum, play) => sum + play.bestPoints, 0);
	return ownPlays[0] ? `You scored ${scores[ownPlays[0].seat]} of ${maxScore}.` : '';
}
