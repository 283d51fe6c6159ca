import {createHash} from 'node:crypto';
import ssh2, {type ParsedKey} from 'ssh2';
import {err, ok, type Result} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';

/** A public RSA key of 16,384 bits takes about half of this. */
const maxKeyLength = 4096;

export function parseKey(data: Buffer | string): ParsedKey | undefined {
	const key = data.length > maxKeyLength ? undefined : ssh2.utils.parseKey(data);
	return key instanceof Error || Array.isArray(key) ? undefined : key;
}

/** In the format of `ssh-keygen -l`. */
export function getFingerprint(key: ParsedKey): string {
	return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest().toBase64({omitPadding: true})}`;
}

/** As in OpenSSH, a backslash escapes only a quotation mark. */
const quotedValue = String.raw`"(?:\\"|\\(?!")|[^"\\])*"`;
const keyLinePattern = new RegExp(String.raw`^(?:((?:${quotedValue}|[^\s"])+)\s+)??((?:ssh|ecdsa)-\S+)\s+(\S+)`);
const optionPattern = new RegExp(`(?:${quotedValue}|[^,"])+`, 'g');
/** These options restrict who may log in, so ignoring one would grant more access than the file does. */
const restrictionPattern = /^(?:from|expiry-time|cert-authority|principals)(?:=|$)/i;
/** The other options of sshd(8). They limit a shell, forwarding or a hardware key, none of which this server has. */
const harmlessOptionPatterns = [
	/^(?:restrict|(?:no-)?(?:(?:agent|port|x11)-forwarding|(?:touch|verify)-required|pty|user-rc))$/i,
	new RegExp(String.raw`^(?:command=|environment=(?="\w+=)|permitopen=|permitlisten=)${quotedValue}$`, 'i'),
	/^tunnel="(?:\d+|any)"$/i,
];

function parseKeyLine(line: string): Result<ParsedKey, 'invalid-key' | 'unsupported-option' | 'invalid-option'> {
	const [, options = '', type, data] = keyLinePattern.exec(line.trim()) ?? [];
	const key = type && parseKey(`${type} ${data}`);
	if (!key) return err('invalid-key', 'not a supported public key');
	for (const option of options.match(optionPattern) ?? []) {
		const name = quoteText(option.replace(/=.*/, ''));
		if (restrictionPattern.test(option)) return err('unsupported-option', `the option ${name} is not supported`);
		if (!harmlessOptionPatterns.some(pattern => pattern.test(option)))
			return err('invalid-option', `the option ${name} is unknown or malformed`);
	}
	return ok(key);
}

type AuthorizedKeys = {fingerprints: Set<string>; skippedLines: {lineNumber: number; reason: string}[]};

/** Parses OpenSSH's authorized_keys format. A skipped line admits nobody. */
export function parseAuthorizedKeys(text: string): AuthorizedKeys {
	const authorizedKeys: AuthorizedKeys = {fingerprints: new Set(), skippedLines: []};
	for (const [index, line] of text.split('\n').entries()) {
		if (/^\s*(#|$)/.test(line)) continue;
		const key = parseKeyLine(line);
		if (key.ok) authorizedKeys.fingerprints.add(getFingerprint(key.value));
		else authorizedKeys.skippedLines.push({lineNumber: index + 1, reason: key.error.message});
	}
	return authorizedKeys;
}
