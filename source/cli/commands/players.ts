import * as v from 'valibot';
import {openLeaderboards} from '../../server/players/leaderboards.ts';
import {
	fingerprintSchema,
	getDefaultName,
	getServerDirectory,
	openPlayerRegistry,
	type PlayerChange,
	type PlayerRegistry,
} from '../../server/players/player-registry.ts';
import {describeStorageError, type StorageErrorHandler} from '../../storage/notices.ts';
import {err, type Failure, ok, type Result} from '../../utils/result.ts';
import {quoteText} from '../../utils/text.ts';
import {printWarning, reportError} from '../output.ts';

type PlayerInfo = {key: string; name: string; barred?: boolean};

/** `confirmation` completes a sentence that starts with the player's name. */
const actions = new Map<string, {change: Omit<PlayerChange, 'key'>; confirmation: string}>([
	['remove-name', {change: {unnamed: true}, confirmation: 'has lost that name, and nobody can take it again'}],
	['bar', {change: {barred: true}, confirmation: 'is barred, and off the leaderboards'}],
	['unbar', {change: {barred: false}, confirmation: 'may play again'}],
]);

/** Every player who is in the registry or in `leaderboardKeys`. */
function listPlayers(registry: PlayerRegistry, leaderboardKeys: string[]): PlayerInfo[] {
	const {players} = registry.getState();
	const keys = new Set([...Object.keys(players), ...leaderboardKeys]);
	return Array.from(keys, key => ({...players[key], key, name: players[key]?.name ?? getDefaultName(key)}));
}

const formatPlayer = ({key, name, barred}: PlayerInfo): string => `${key}  ${name}${barred ? '  (barred)' : ''}`;

/** `query` is a name or a fingerprint. An unknown fingerprint matches too, so that a key can be banned in advance. */
function findPlayer(players: PlayerInfo[], query: string): Result<PlayerInfo> {
	const [player, duplicate] = players.filter(
		({key, name}) => key === query || name.toLowerCase() === query.toLowerCase(),
	);
	if (duplicate) return err('ambiguous-name', `Several players are called ${quoteText(query)}. Give the key instead.`);
	if (player) return ok(player);
	if (v.is(fingerprintSchema, query)) return ok({key: query, name: getDefaultName(query)});
	return err('unknown-player', `There is no player ${quoteText(query)}. "wordcade players" lists them.`);
}

/** Returns the confirmation to print. */
function updatePlayer(
	registry: PlayerRegistry,
	players: PlayerInfo[],
	actionName: string,
	query: string,
): Result<string> {
	const action = actions.get(actionName);
	if (!action || !query)
		return err('invalid-argument', 'players takes remove-name, bar or unbar, and then a name or a key.');
	const found = findPlayer(players, query);
	if (!found.ok) return found;
	const {key, name} = found.value;
	if (action.change.unnamed && !registry.getState().players[key]?.name)
		return err('no-name', `${name} has not chosen a name.`);
	registry.append({key, ...action.change});
	return ok(`${name} (${key}) ${action.confirmation}.`);
}

/** Lists the server's players, or updates one. A running server reads the same registry file. */
export function runPlayersCommand([actionName, ...queryWords]: string[]): number {
	const directory = getServerDirectory(process.env);
	let storageFailure: Failure | undefined;
	const errorHandler: StorageErrorHandler = {
		onFailure(error) {
			storageFailure = err('storage', `Nothing was changed in ${directory}: ${describeStorageError(error)}.`);
		},
		onSkippedRecord: reason => printWarning(`A ${reason} record was skipped.`),
	};
	const registry = openPlayerRegistry(directory, errorHandler);
	const players = listPlayers(
		registry,
		openLeaderboards(directory, errorHandler, registry.getBannedKeys).getPlayerKeys(),
	);
	const output =
		actionName === undefined
			? ok(players.map(formatPlayer).join('\n') || `There are no players in ${directory} yet.`)
			: updatePlayer(registry, players, actionName, queryWords.join(' '));
	const result = storageFailure ?? output;
	if (!result.ok) return reportError(result.error);
	process.stdout.write(`${result.value}\n`);
	return 0;
}
