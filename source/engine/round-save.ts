import type {SavedHeader} from '../storage/round-file.ts';
import type {RoundWriter} from '../storage/round-writer.ts';
import type {GameDefinition} from './game-definition.ts';
import {getLanguageKey} from './language-option.ts';
import {getDefaultOptions} from './options.ts';
import type {LogEntry, RoundRecord} from './round.ts';
import {addDefaultsToKey, type RoundConfig} from './round-config.ts';
import type {Json} from './rules.ts';

/** Saved beside the log and not in it, because the log's length seeds the random numbers. */
export type Interruption = 'pause' | 'paste';

/** A round's stored log, which other processes may append to. */
export type RoundSave = {
	/** The round as it was when it was opened. */
	record: RoundRecord;
	/** The latest saved position of the round's clock. */
	getTimeMs(): number;
	/** The log from `startIndex` on, with the entries of other processes. */
	readLog(startIndex: number): LogEntry[];
	/** Returns false, and saves nothing, unless the stored log has exactly `index` entries. */
	appendEntry(index: number, entry: LogEntry): boolean;
	addInterruption(type: Interruption, timeMs: number): void;
	getInterruptions(): Interruption[];
};

export function createSavedHeader(config: RoundConfig, record: RoundRecord): SavedHeader {
	const {game, level, options, roundIndex, list, commandKey} = config;
	return {
		game: game.id,
		level,
		options,
		players: [...record.config.players],
		roundIndex,
		seed: record.seed,
		chosenSeed: config.seed,
		daily: config.dailyDate,
		language: getLanguageKey(options),
		list: list && {name: list.name, path: list.path, options: list.options},
		commandKey,
	};
}

/** The list has no entries, because the saved puzzle holds all that the round needs from it. */
export function restoreConfig(game: GameDefinition, header: SavedHeader): RoundConfig {
	const {level, roundIndex, list, commandKey} = header;
	const defaults = getDefaultOptions(game.options, false);
	return {
		game,
		level,
		// A later release may have added an option.
		options: {...defaults, ...header.options},
		inRoom: false,
		roundIndex,
		seed: header.chosenSeed,
		dailyDate: header.daily,
		list: list && {...list, entries: []},
		commandKey: commandKey && addDefaultsToKey(commandKey, defaults),
		usedSecrets: [],
	};
}

/** A daily puzzle is saved at once, because the player has seen it. Any other round is saved from the first human move. */
export function createRoundSave(game: GameDefinition, writer: RoundWriter, onEndedElsewhere: () => void): RoundSave {
	const {header} = writer;
	const {players, seed} = header;
	const {level, options, inRoom, roundIndex} = restoreConfig(game, header);
	const isInterruption = (type: string): type is Interruption => type === 'pause' || type === 'paste';

	function readLog(startIndex: number): LogEntry[] {
		const log = writer.readEntries().filter(({type}) => !isInterruption(type)) as LogEntry[];
		if (writer.hasEndedElsewhere()) onEndedElsewhere();
		return log.slice(startIndex);
	}

	function appendEntry(index: number, entry: LogEntry): boolean {
		if (entry.type === 'join')
			throw new TypeError('a saved round has the fixed players of its header, so entry.type cannot be "join"');
		// An append can also lose a race against another process's interruption, which leaves the log unchanged.
		for (let attempt = 0; attempt < 3 && readLog(index).length === 0; attempt++) {
			if (!writer.append(entry)) continue;
			if (entry.type === 'move' && !players[entry.seat]?.isComputer) writer.persist();
			return true;
		}
		return false;
	}

	if (header.daily) writer.persist();
	const config = {level, options, players, inRoom, roundIndex};
	return {
		record: {config, seed, puzzle: writer.puzzle as Json, log: readLog(0)},
		readLog,
		appendEntry,
		getTimeMs: () => writer.readEntries().reduce((latestMs, {timeMs}) => Math.max(latestMs, timeMs), 0),
		getInterruptions: () => writer.readEntries().flatMap(({type}) => (isInterruption(type) ? [type] : [])),
		addInterruption(type, timeMs) {
			writer.readEntries();
			writer.append({type, timeMs});
		},
	};
}
