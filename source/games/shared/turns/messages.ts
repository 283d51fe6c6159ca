import stringWidth from 'string-width';
import type {MatchSnapshot} from '../../../engine/match-client.ts';
import type {Player} from '../../../engine/rules.ts';
import type {StatusMessage} from '../../../ui/components/message.tsx';
import {type Line, spreadLine} from '../../../ui/line.ts';
import {fitText} from '../../../ui/text-layout.ts';
import {createVerdict} from '../verdict.ts';
import type {TurnState} from './turn-state.ts';

/** One row of the on-screen move history. */
export type MoveLogEntry = {seat: number; text: string; detail?: string};

export const isOwnTurn = ({seat, activeSeats}: MatchSnapshot): boolean =>
	seat !== undefined && activeSeats.includes(seat);

/** If `name` exceeds `width`, omits a bot's suffix in parentheses rather than truncating it. */
export const shortenName = (name: string, width: number): string =>
	stringWidth(name) > width ? name.replace(/ \(.*\)$/, '') : name;

export function createTurnsVerdict(snapshot: MatchSnapshot<{turns: TurnState}>, summary: string): StatusMessage {
	return createVerdict(snapshot, {isSharedKeyboard: snapshot.view.turns.isSharedKeyboard, summary});
}

export function formatMoveLogEntry(
	{seat, text, detail = ''}: MoveLogEntry,
	players: readonly Player[],
	width: number,
): Line {
	const maxNameWidth = Math.ceil(width / 4);
	const names = players.map(({name}) => shortenName(name, maxNameWidth));
	const nameWidth = Math.min(maxNameWidth, Math.max(...names.map(name => stringWidth(name))));
	return spreadLine([{text: fitText(names[seat] ?? '', nameWidth), tone: 'muted'}, '  ', text], detail, width);
}

/** Tells the active player their `task`, and the others who is active. */
export function formatTurnHeadline(snapshot: MatchSnapshot, task: string): string {
	const {name, isComputer} = snapshot.players[snapshot.activeSeats[0] ?? 0] ?? {};
	if (isOwnTurn(snapshot)) return `Your turn${name === 'You' ? '' : `, ${name}`}: ${task}`;
	return isComputer ? `${name === 'Computer' ? 'The computer' : name} is thinking.` : `Waiting for ${name} to ${task}`;
}
