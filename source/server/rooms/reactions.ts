import type {Clock} from '../../engine/clock.ts';
import {type Reaction, reactionTexts} from '../../engine/room.ts';
import {createStore, type ExternalStore} from '../../utils/events.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {createKeyedTokenBuckets, createTokenBucket} from '../token-bucket.ts';

const visibleMs = 6000;
const maxVisibleCount = 6;
const senderLimit = {capacity: 3, tokensPerSecond: 0.5};
/** Each reaction is rendered for every member. */
const roomLimit = {capacity: 12, tokensPerSecond: 3};

/** The latest reaction of each recent sender. It is cleared `visibleMs` after the last one. */
type ReactionFeed = ExternalStore<Reaction[]> & {
	add(sender: {id: string; getName(): string}, index: number): Result;
	clear(): void;
};

export function createReactionFeed(clock: Clock): ReactionFeed {
	const senderBuckets = createKeyedTokenBuckets(senderLimit, clock);
	const roomBucket = createTokenBucket(roomLimit, clock);
	const {getSnapshot, setSnapshot, subscribe} = createStore<Reaction[]>([]);
	let cancelExpiry: (() => void) | undefined;

	function setReactions(reactions: Reaction[]): void {
		cancelExpiry?.();
		cancelExpiry = reactions.length > 0 ? clock.schedule(visibleMs, () => setReactions([])) : undefined;
		setSnapshot(reactions);
	}

	return {
		getSnapshot,
		subscribe,
		clear: () => setReactions([]),
		add({id, getName}, index) {
			const text = reactionTexts[index];
			if (!text) return err('unknown-reaction', `A reaction is a number from 1 to ${reactionTexts.length}.`);
			if (!senderBuckets.getBucket(id).tryConsume() || !roomBucket.tryConsume())
				return err('rate-limit', 'Too many reactions. Wait a moment.');
			const otherReactions = getSnapshot().filter(({senderId}) => senderId !== id);
			setReactions([{senderId: id, name: getName(), text}, ...otherReactions].slice(0, maxVisibleCount));
			return ok();
		},
	};
}
