import type {MemberInfo, Reaction, RoomSnapshot} from '../../../engine/room.ts';

/** The tally of wins, unless the last round `isStopped`. */
export function formatWinCounts(members: MemberInfo[], isStopped: boolean): string {
	if (isStopped) return 'Ended early, so it counts for nobody.';
	const winners = members.filter(({wins}) => wins > 0).sort((a, b) => b.wins - a.wins);
	return `Wins: ${winners.map(({name, wins}) => `${name} ${wins}`).join(' · ') || 'none yet'}`;
}

const getHostName = (members: MemberInfo[]): string | undefined => members.find(({isHost}) => isHost)?.name;

export const formatWaitingMessage = (members: MemberInfo[]): string => `Waiting for ${getHostName(members)} to start.`;

export const formatApprovalMessage = (members: MemberInfo[]): string =>
	`Waiting for ${getHostName(members)} to let you in.`;

export const formatReaction = ({name, text}: Reaction): string => `${name}: ${text}!`;

export function appendApplicantCount(text: string, {applicants}: RoomSnapshot): string {
	return applicants.length > 0 ? `${text} · ${applicants.length} waiting` : text;
}

export const emptyDayBestText = 'Nobody has scored yet today.';

export const hostingSteps: [description: string, command: string][] = [
	['Start a server that other machines can reach:', 'wordcade serve --host 0.0.0.0'],
	['Connect to it, and open a room:', 'ssh -t -p 2222 localhost room boggle'],
	['Friends need only ssh, and the code that the room shows:', 'ssh -t -p 2222 YOUR-ADDRESS join CODE'],
];
