import {type RoomMembership, reactionTexts} from '../../engine/room.ts';
import type {TextLines} from '../../games/shared/line-game.ts';
import {getErrorMessage} from '../../utils/result.ts';
import {formatReaction} from '../screens/room/messages.ts';
import {createMenu, type Dialog, type DialogContext} from './dialog.ts';
import {createRulesCommand, isMoveLine} from './match.ts';

const reactionChoices = reactionTexts.map((text, index) => `${index + 1} ${text}`).join(', ');

const findByName = <Named extends {name: string}>(players: Named[], name: string): Named | undefined =>
	players.find(player => player.name.toLowerCase() === name.toLowerCase());

/** A menu between a room's rounds, with the members' commands. A piped move waits through it for the next round. */
export function createRoomMenu(
	membership: RoomMembership,
	context: DialogContext,
	options: Parameters<typeof createMenu>[1],
): Dialog {
	const {environment, print} = context;

	function changeName(name: string): void {
		const result = environment.roomService?.namePage.createLinePage?.(environment).submitLine?.(name);
		print(result && (result.ok ? result.value : result.error.message));
		membership.notifyNameChange();
	}

	function removeMember(name: string): void {
		const member = findByName(membership.getSnapshot().members, name);
		print(member ? getErrorMessage(membership.removeMember(member.id)) : 'Nobody here has that name.');
	}

	function answerApplicant(name: string, isApproved: boolean): void {
		const {applicants} = membership.getSnapshot();
		const applicant = name ? findByName(applicants, name) : applicants[0];
		const answered = membership.answerApplicant(applicant?.id ?? '', isApproved);
		print(answered.ok ? `${applicant?.name} is ${isApproved ? 'in' : 'turned away'}.` : answered.error.message);
	}

	function sendReaction(argument: string): void {
		const index = reactionTexts.findIndex((text, textIndex) =>
			[text.toLowerCase(), String(textIndex + 1)].includes(argument.toLowerCase()),
		);
		print(index === -1 ? `The reactions are ${reactionChoices}.` : getErrorMessage(membership.sendReaction(index)));
	}

	function printReaction(): void {
		const [reaction] = membership.reactions.getSnapshot();
		print(reaction && formatReaction(reaction));
	}

	function getHeading(): TextLines {
		const {applicants, isHost} = membership.getSnapshot();
		const requests = applicants.map(
			({name}) => isHost && `${name} asks to join. Type /admit ${name}, or /decline ${name}.`,
		);
		return [...options.getHeading(), ...requests];
	}

	context.defer(membership.subscribe(context.refresh));
	if (membership.getSnapshot().phase !== 'waiting') context.defer(membership.reactions.subscribe(printReaction));
	return {
		...createMenu(context, {...options, getHeading}),
		commands: {
			name: {help: 'NAME changes your name', run: changeName},
			react: {help: `sends one of ${reactionChoices}`, run: sendReaction},
			admit: {help: 'NAME lets the host admit someone who waits', run: name => answerApplicant(name, true)},
			decline: {help: 'NAME lets the host turn them away', run: name => answerApplicant(name, false)},
			remove: {help: 'NAME lets the host remove a player for good', run: removeMember},
			rules: createRulesCommand(() => membership.getSnapshot().config, context),
		},
		isBusy: line => isMoveLine(line) && !membership.getSnapshot().isHost,
	};
}
