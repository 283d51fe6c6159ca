import type {ReactNode} from 'react';
import {type RoomMembership, reactionTexts} from '../../../engine/room.ts';
import {Lines} from '../../../ui/components/lines.tsx';
import {useExternalStore} from '../../../ui/hooks/use-external-store.ts';
import type {KeyBinding} from '../../../ui/keymap.ts';
import {findPartIndex, type Line, measureLine} from '../../../ui/line.ts';
import {formatReaction} from './messages.ts';

/** A reaction past the rate limit is dropped with no message, because the previous one is still on screen. */
export function createReactionBinding(membership: RoomMembership): KeyBinding {
	return {
		keys: reactionTexts.map((_, index) => String(index + 1)),
		hint: [`1-${reactionTexts.length}`, 'react'],
		// `ReactionRow` lists the keys.
		isHelpOnly: true,
		handler: key => membership.sendReaction(Number(key) - 1),
	};
}

const createKeyParts = (gap: string): Line[] =>
	reactionTexts.map((text, index) => [
		index > 0 && gap,
		{text: String(index + 1), bold: true},
		{text: ` ${text}`, tone: 'muted'},
	]);

type ReactionRowProps = {membership: RoomMembership; width: number; idleContent?: ReactNode};

/** Always one row: the recent reactions that fit, or else `idleContent`, or else the keys that send one. */
export function ReactionRow({membership, width, idleContent}: ReactionRowProps): ReactNode {
	const reactions = useExternalStore(membership.reactions);
	if (reactions.length === 0) {
		const parts = createKeyParts(width < 48 ? ' ' : '   ');
		const handleClick = ({column}: {column: number}): unknown => membership.sendReaction(findPartIndex(parts, column));
		return idleContent || <Lines lines={[parts]} width={measureLine(parts)} onClick={handleClick} />;
	}

	const parts = reactions.map(
		(reaction, index): Line => [
			index > 0 && '   ',
			{text: formatReaction(reaction), tone: 'accent', bold: index === 0},
		],
	);
	const visibleParts = parts.filter((_, index) => index === 0 || measureLine(parts.slice(0, index + 1)) <= width);
	return <Lines lines={[visibleParts]} width={width} align="center" />;
}
