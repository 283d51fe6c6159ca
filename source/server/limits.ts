/** Each limit is a flag of `serve`, and an integer from 1 to `maxLimitValue`. */
export const limitFlags = {
	maxConnections: {flag: 'max-connections', defaultValue: 300, help: 'Logged-in connections in all'},
	maxConnectionsPerAddress: {flag: 'max-per-address', defaultValue: 120, help: 'Connections from one address'},
	maxConnectionsPerMinute: {
		flag: 'max-per-minute',
		defaultValue: 300,
		help: 'New connections a minute from one address',
	},
	maxPendingConnections: {flag: 'max-pending', defaultValue: 200, help: 'Connections that have not logged in yet'},
	maxChannels: {flag: 'max-channels', defaultValue: 2, help: 'Channels on one connection'},
	loginTimeoutSeconds: {flag: 'login-seconds', defaultValue: 60, help: 'Time to log in and start playing'},
	idleTimeoutSeconds: {flag: 'idle-seconds', defaultValue: 1800, help: 'Time without a key press'},
	reconnectTimeoutSeconds: {
		flag: 'keep-seconds',
		defaultValue: 300,
		help: 'How long a dropped session waits for its player',
	},
	maxColumns: {flag: 'max-columns', defaultValue: 320, help: 'The widest window that is drawn'},
	maxRows: {flag: 'max-rows', defaultValue: 100, help: 'The tallest window that is drawn'},
	maxKeysPerSecond: {flag: 'max-keys', defaultValue: 100, help: 'Keys a second from one player'},
	maxInputKbPerSecond: {flag: 'max-input-kb', defaultValue: 32, help: 'Kilobytes a second from one connection'},
	maxStorageKb: {flag: 'max-storage-kb', defaultValue: 4096, help: 'Stored data for one player'},
	maxPlayers: {flag: 'max-players', defaultValue: 10_000, help: 'Players with stored data'},
	maxRooms: {flag: 'max-rooms', defaultValue: 150, help: 'Rooms in all'},
	maxRoomsPerPlayer: {flag: 'max-rooms-each', defaultValue: 3, help: 'Open rooms that one player has made'},
	maxWrongCodesPerMinute: {
		flag: 'max-wrong-codes',
		defaultValue: 20,
		help: 'Wrong room or list codes a minute from one address',
	},
};

/** This many seconds is still within the maximum delay of `setTimeout`. */
export const maxLimitValue = 2_000_000;

export type Limits = Record<keyof typeof limitFlags, number>;

export const defaultLimits = Object.fromEntries(
	Object.entries(limitFlags).map(([name, {defaultValue}]) => [name, defaultValue]),
) as Limits;

/** An input rate limit allows a burst of this many seconds' input, so that a paste or fast scrolling passes. */
export const burstSeconds = 30;
