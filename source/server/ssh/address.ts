import {isIPv6} from 'node:net';

export type Endpoint = {host: string; port: number};

/** The address in the commands that players see. `port` defaults to the listening port. */
export type PublicAddress = {host: string; port?: number};

export const maxPort = 65_535;

/** The unit of the per-address limits: an IPv4 address, or an IPv6 /64 prefix, since one household gets a whole /64. */
export function normalizeAddress(address: string): string {
	const unmapped = address.replace(/^::ffff:(?=\d+\.)/i, '');
	if (!isIPv6(unmapped)) return unmapped;
	const [head = [], tail = []] = unmapped.split('::').map(half => half.split(':').filter(Boolean));
	const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
	return `${groups.slice(0, 4).join(':')}::/64`;
}

/** Parses NAME, NAME:PORT, an IPv6 address or [ADDRESS]:PORT. */
export function parsePublicAddress(text: string): PublicAddress | undefined {
	if (isIPv6(text)) return {host: text};
	const [, name, ipv6Address, portText] = /^(?:(\w[\w.-]{0,252})|\[([\da-f:.]+)\])(?::([1-9]\d*))?$/i.exec(text) ?? [];
	const host = name ?? ipv6Address;
	const port = portText === undefined ? undefined : Number(portText);
	return host && (port ?? 0) <= maxPort ? {host, port} : undefined;
}

/** Includes -t, because ssh requests no pty when a command, such as a game's name, follows the host. */
export function formatSshCommand({host, port}: Endpoint): string {
	return `ssh -t ${port === 22 ? '' : `-p ${port} `}${host}`;
}
