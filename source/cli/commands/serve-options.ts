import type {FlagValues} from '../../arguments/parser.ts';
import {defaultLimits, type Limits, limitFlags, maxLimitValue} from '../../server/limits.ts';
import {type Endpoint, maxPort, type PublicAddress, parsePublicAddress} from '../../server/ssh/address.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';

type ServeOptions = Endpoint & {limits: Limits; publicAddress: PublicAddress | undefined};

function parseIntegerFlag(flag: string, text: string, min: number, max: number): Result<number, 'invalid-argument'> {
	const value = Number(text);
	if (/^\d+$/.test(text) && value >= min && value <= max) return ok(value);
	return err('invalid-argument', `--${flag} must be a whole number from ${min} to ${max}, not ${quoteText(text)}.`);
}

function parseLimits(values: FlagValues): Result<Limits, 'invalid-argument'> {
	const limits = {...defaultLimits};
	for (const [name, {flag}] of Object.entries(limitFlags)) {
		const text = values[flag];
		if (text === undefined) continue;
		const limit = parseIntegerFlag(flag, text, 1, maxLimitValue);
		if (!limit.ok) return limit;
		limits[name as keyof Limits] = limit.value;
	}
	return ok(limits);
}

export function parseServeOptions(values: FlagValues): Result<ServeOptions, 'invalid-argument'> {
	const {host = '127.0.0.1', port: portText = '2222', 'public-address': addressText} = values;
	const port = parseIntegerFlag('port', portText, 0, maxPort);
	if (!port.ok) return port;
	const limits = parseLimits(values);
	if (!limits.ok) return limits;
	const publicAddress = addressText === undefined ? undefined : parsePublicAddress(addressText);
	if (addressText && !publicAddress)
		return err('invalid-argument', `--public-address must be NAME or NAME:PORT, not ${quoteText(addressText)}.`);
	return ok({host, port: port.value, publicAddress, limits: limits.value});
}
