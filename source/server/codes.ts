import {randomInt} from 'node:crypto';
import type {Clock} from '../engine/clock.ts';
import {err, type Result} from '../utils/result.ts';
import type {Limits} from './limits.ts';
import {createKeyedTokenBuckets} from './token-bucket.ts';

/** Calls `lookUp`, unless too many lookups from `address` have failed. Rooms and shared lists use the same limiter. */
export type CodeLimiter = <Value>(address: string, lookUp: () => Result<Value>) => Result<Value>;

/** No vowels, so that a code spells no word. */
const codeLetters = 'BCDFGHJKLMNPQRSTVWXZ';
/** Consonant sequences that still suggest an offensive word. */
const blockedCodePattern =
	/(.)\1|F[CGKQVX]|N[GZ]|[CK]NT|[CDP]CK|[DK]K|S[HL]T|SX|SP[CKZ]|TWT|TWF|WTF|BTCH|BJ|JZ|RP|PRN|PN[SZ]|WN?K|CH?NK|GK|CM|STD|BDSM|MLF|RTD|WHR|PD|GTF|TT|HTLR|VGN|SCK|DMN/;

/** Random groups of consonants with the given lengths, joined by hyphens. */
export function generateCode(groupLengths: number[], isTaken: (code: string) => boolean): string {
	for (;;) {
		const code = groupLengths
			.map(length => Array.from({length}, () => codeLetters[randomInt(codeLetters.length)]).join(''))
			.join('-');
		if (!blockedCodePattern.test(code) && !isTaken(code)) return code;
	}
}

export function createCodeLimiter({maxWrongCodesPerMinute: capacity}: Limits, clock: Clock): CodeLimiter {
	const buckets = createKeyedTokenBuckets({tokensPerSecond: capacity / 60, capacity}, clock);
	return (address, lookUp) => {
		const bucket = buckets.getBucket(address);
		// An empty bucket rejects a correct code too; otherwise guessing could continue.
		if (!bucket.tryConsume())
			return err('rate-limit', 'Too many wrong codes have come from your address. Wait a minute.');
		const result = lookUp();
		// Refunds the token, because only wrong codes count.
		if (result.ok) bucket.tryConsume(-1);
		return result;
	};
}
