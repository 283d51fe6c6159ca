import type {Clock} from '../../engine/clock.ts';
import type {Display} from '../../terminal/display.ts';
import type {Input} from '../../terminal/input/keys.ts';
import {createPasteLimitFailure} from '../../terminal/input/paste.ts';
import {err} from '../../utils/result.ts';
import {burstSeconds, type Limits} from '../limits.ts';
import {createBurstBucket} from '../token-bucket.ts';

const pasteRateFailure = err('paste-rate', 'Not pasted: wait a little first.');

/**
 * Applies the rate limits to the input of `display`. Only typed keys can disconnect, through `countKeys`, which returns
 * whether they are allowed. An excess drag is dropped, and an excess paste is rejected whole.
 */
export function limitInput(
	display: Display,
	{maxKeysPerSecond, maxInputKbPerSecond}: Limits,
	clock: Clock,
	countKeys: (keyCount: number) => boolean,
): Display {
	const dragBucket = createBurstBucket(maxKeysPerSecond, clock);
	const replayBucket = createBurstBucket(maxKeysPerSecond, clock);
	const pasteBucket = createBurstBucket(maxInputKbPerSecond * 1024, clock);
	const maxReplayLength = maxKeysPerSecond * burstSeconds;
	/** The keys of the latest replay that are still to come. `replayBucket` has already counted them. */
	let replayedKeyCount = 0;

	function filterInput(input: Input): Input | undefined {
		if (input.type === 'drag') return dragBucket.tryConsume() ? input : undefined;
		// Each release follows a click, which was counted.
		if (input.type === 'release') return input;
		const isReplayed = replayedKeyCount > 0;
		if (isReplayed) replayedKeyCount--;
		if (!countKeys(isReplayed ? 0 : 1)) return undefined;
		const isExcessPaste = input.type === 'paste' && !pasteBucket.tryConsume(input.text.length);
		return isExcessPaste ? {type: 'rejectedPaste', message: pasteRateFailure.error.message} : input;
	}

	return {
		...display,
		onInput: listener =>
			display.onInput(input => {
				const allowedInput = filterInput(input);
				if (allowedInput) listener(allowedInput);
			}),
		replayAsKeys(text, shouldContinue) {
			if (text.length > maxReplayLength) return createPasteLimitFailure(maxReplayLength);
			if (!replayBucket.tryConsume(text.length)) return pasteRateFailure;
			replayedKeyCount = text.length;
			return display.replayAsKeys(text, shouldContinue);
		},
	};
}
