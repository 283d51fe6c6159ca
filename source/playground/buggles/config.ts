import type {Result} from '../../utils/result.ts';
import {getBuiltInWorld} from './built-in-worlds.ts';
import {defaultWorldNames, type KindName, kindNames, type WorldName} from './constants.ts';
import {type BuggleKind, getBuiltInKind} from './kinds.ts';
import type {NamedWorld} from './world.ts';

/** Reads a user's worlds and scripts. It is unavailable over SSH. */
export type BuggleFiles = {
	readWorld(path: string): Result<NamedWorld>;
	readScript(path: string): Result<BuggleKind>;
};

/** The parsed flags of the `buggles` command. */
export type BuggleConfig = {kind?: KindName | BuggleKind; world?: WorldName | NamedWorld; ticks?: number};

export function getDefaultWorld(kind: BuggleKind): NamedWorld {
	const name = kind.reload ? undefined : kindNames.find(kindName => kindName === kind.name);
	return getBuiltInWorld(name ? defaultWorldNames[name] : 'meadow');
}

/** Applies the defaults, and looks up the built-in kind and world that `config` names. */
export function resolveConfig(config: BuggleConfig): {kind: BuggleKind; namedWorld: NamedWorld} {
	const kind = typeof config.kind === 'object' ? config.kind : getBuiltInKind(config.kind ?? 'knight');
	const {world = getDefaultWorld(kind)} = config;
	return {kind, namedWorld: typeof world === 'string' ? getBuiltInWorld(world) : world};
}
