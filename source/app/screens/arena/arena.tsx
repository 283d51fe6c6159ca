import type {ReactNode} from 'react';
import type {ArenaMembership} from '../../../engine/arena.ts';
import {useExternalStore} from '../../../ui/hooks/use-external-store.ts';
import type {ArenaPhase} from '../../machine/events.ts';
import {formatTitle} from '../game-text.ts';
import {LiveRound} from '../room/live-round.tsx';
import {ArenaReview} from './arena-review.tsx';

export function Arena({membership, phase}: {membership: ArenaMembership; phase: ArenaPhase}): ReactNode {
	const snapshot = useExternalStore(membership);
	if (snapshot.phase === 'review') return <ArenaReview membership={membership} snapshot={snapshot} />;
	const {config} = membership;
	return (
		<LiveRound config={config} client={snapshot.client} title={formatTitle(config)} isMenuOpen={phase === 'menu'} />
	);
}
