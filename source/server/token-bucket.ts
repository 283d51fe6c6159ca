import type {Clock} from '../engine/clock.ts';
import {burstSeconds} from './limits.ts';
import {createLruCache} from './lru-cache.ts';

type BucketOptions = {tokensPerSecond: number; capacity: number};

/** `tryConsume` returns false, and consumes nothing, if fewer than `count` tokens are left. */
type TokenBucket = {tryConsume(count?: number): boolean};

type KeyedTokenBuckets = {getBucket(key: string): TokenBucket};

const maxBucketCount = 10_000;

/** The bucket starts full. */
export function createTokenBucket({tokensPerSecond, capacity}: BucketOptions, clock: Clock): TokenBucket {
	let tokenCount = capacity;
	let refilledAtMs = clock.now();
	return {
		tryConsume(count = 1) {
			const nowMs = clock.now();
			tokenCount = Math.min(capacity, tokenCount + ((nowMs - refilledAtMs) / 1000) * tokensPerSecond);
			refilledAtMs = nowMs;
			if (count > tokenCount) return false;
			tokenCount -= count;
			return true;
		},
	};
}

/** A bucket for an input rate limit, which holds `burstSeconds` of input. */
export function createBurstBucket(tokensPerSecond: number, clock: Clock): TokenBucket {
	return createTokenBucket({tokensPerSecond, capacity: tokensPerSecond * burstSeconds}, clock);
}

/** One bucket per key, for the `maxBucketCount` most recent keys. */
export function createKeyedTokenBuckets(options: BucketOptions, clock: Clock): KeyedTokenBuckets {
	return {getBucket: createLruCache(maxBucketCount, () => createTokenBucket(options, clock))};
}
