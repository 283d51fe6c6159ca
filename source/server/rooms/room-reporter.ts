import {randomUUID} from 'node:crypto';
import type {MatchResult} from '../../engine/match-result.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import type {Outcome} from '../../engine/rules.ts';
import {getErrorMessage} from '../../utils/result.ts';
import type {Report, ReportStore} from '../players/reports.ts';

/** The player with a key who opened a room. */
export type ReportOwner = {key: string; getName(): string; store: ReportStore};

export type RoomReporter = {
	/** Tells the member with `viewerId` who keeps the reports. */
	getNotice(viewerId: string): string;
	/** `names` has the human players in seat order. A round that stopped before any move has no report. */
	saveReport(config: RoundConfig, result: MatchResult, names: string[]): void;
};

/** A stopped round has no winner or loser, and a word that a player could still have got is not missed. */
function createPlayerReport(name: string, {score, won, words = []}: Outcome, isStopped: boolean): Report['players'][0] {
	const finishedWords = words.filter(({isUnfinished}) => !(isStopped && isUnfinished));
	const missed = new Set(finishedWords.filter(({isMissed}) => isMissed).map(({text}) => text));
	const correct = new Set(finishedWords.map(({text}) => text)).difference(missed);
	return {name, score, won: isStopped ? undefined : won, correct: [...correct], missed: [...missed]};
}

/** `owner` is undefined for a room that a guest opened. */
export function createRoomReporter(code: string, owner: ReportOwner | undefined, getDate: () => Date): RoomReporter {
	let errorMessage: string | undefined;
	return {
		getNotice(viewerId) {
			if (!owner) return "A guest's room keeps no reports.";
			if (viewerId === owner.key) return errorMessage ?? 'You get a report of each round.';
			return `${owner.getName()} keeps your scores and mistakes.`;
		},
		saveReport({game, level, list}, {outcomes, cause, isUnplayed}, names) {
			const isStopped = cause === 'stop';
			const players = names.flatMap((name, seat) =>
				outcomes[seat] ? createPlayerReport(name, outcomes[seat], isStopped) : [],
			);
			if (!owner || isUnplayed || players.length === 0) return;
			const round = {room: code, game: game.id, level, list: game.lists && list?.name};
			const report = {id: randomUUID(), at: getDate().toISOString(), ...round, players};
			errorMessage = getErrorMessage(owner.store.add({...report, endedEarly: isStopped || undefined}));
		},
	};
}
