import {loadStudyWords, storeWordOutcomes} from '../../engine/learning.ts';
import {createMatch} from '../../engine/match.ts';
import type {MatchResult} from '../../engine/match-result.ts';
import {createGameContext, createRound, type Replay, replayLog} from '../../engine/round.ts';
import {getLocalPlayers, type RoundConfig} from '../../engine/round-config.ts';
import {createRoundResult, findDailyResult, getSecretSource, getStatsKey} from '../../engine/round-result.ts';
import {createRoundSave, createSavedHeader, restoreConfig} from '../../engine/round-save.ts';
import type {Rules} from '../../engine/rules.ts';
import type {RoundResult} from '../../storage/profile.ts';
import type {RoundWriter} from '../../storage/round-writer.ts';
import {startTask, type Task} from '../../utils/task.ts';
import {type AppEnvironment, getToday} from '../environment.ts';
import {createDailyResultPage} from '../routing/saved-round-pages.ts';
import {findRoundByConfig} from '../saved-rounds.ts';
import type {LocalRound, RoundEndEvent, Route} from './events.ts';

export type RoundOpenedEvent = {type: 'roundOpened'; round: LocalRound};

export type RoundOptions = {environment: AppEnvironment; config: RoundConfig; rules: Rules; replay?: SavedReplay};

type SavedReplay = Replay & {roundId: string};

/** A longer log is replayed in slices, so that it does not block a server's event loop. */
const maxSynchronousEntryCount = 500;

function createLocalRound(options: RoundOptions, writer: RoundWriter, isResumed: boolean): LocalRound {
	const {environment, rules} = options;
	// A resumed daily puzzle keeps the options that it was started with.
	const {roundIndex, options: savedOptions} = restoreConfig(options.config.game, writer.header);
	const config = {...options.config, roundIndex, options: savedOptions};
	const openedAt = environment.getDate();
	const {results, savedRounds, learning} = environment.profile;
	const previousStats = structuredClone(results.getStats(getStatsKey(config)));
	let listener: ((event: RoundEndEvent) => void) | undefined;
	let roundResult: RoundResult | undefined;

	function storeResult(result: MatchResult): void {
		// At a shared keyboard, the first seat with an outcome is the profile's.
		const outcome = result.outcomes.find(Boolean);
		const created = createRoundResult(config, result, outcome, environment.getDate(), openedAt);
		roundResult = created && {...created, id: writer.id};
		if (roundResult && results.add(roundResult))
			storeWordOutcomes(learning, environment, {rules, config, words: outcome?.words});
		if (config.dailyDate) roundResult = findDailyResult(results, config);
		else if (isResumed || !result.isUnplayed) savedRounds.remove(writer.id);
		listener?.({type: 'matchEnded', result});
	}

	const save = createRoundSave(config.game, writer, () => listener?.({type: 'endedElsewhere'}));
	const match = createMatch({
		rules,
		record: save.record,
		replay: options.replay?.roundId === writer.id ? options.replay : undefined,
		save,
		services: environment,
		onEnd: storeResult,
	});
	const savedResult = match.getResult();
	// The process may have been killed between the last entry and the result. A duplicate result is ignored.
	if (savedResult) storeResult(savedResult);
	else if (isResumed) match.recordInterruption('pause');
	return {
		config,
		rules,
		match,
		previousStats,
		isResumed,
		client: match.createClient(writer.header.players.flatMap((player, seat) => (player.isComputer ? [] : [seat]))),
		isSaved: writer.isPersisted,
		getRoundResult: () => roundResult,
		subscribe(nextListener) {
			listener = nextListener;
			return () => {
				listener = undefined;
			};
		},
	};
}

function startNewRound(options: RoundOptions): LocalRound {
	const {environment, config, rules} = options;
	const {results, savedRounds, learning} = environment.profile;
	const storedSecrets = results.getUsedSecrets(config.game.id, getSecretSource(config));
	const usedSecrets = [...storedSecrets.filter(text => !config.usedSecrets.includes(text)), ...config.usedSecrets];
	const studyWords = config.game.schedulesWords
		? loadStudyWords(learning, getToday(environment), config.list)
		: undefined;
	const record = createRound(rules, {...config, usedSecrets}, getLocalPlayers(config), environment, studyWords);
	const writer = savedRounds.create(createSavedHeader(config, record), record.puzzle, getToday(environment));
	return createLocalRound(options, writer, false);
}

function resumeRound(options: RoundOptions, id: string): LocalRound | undefined {
	const {savedRounds} = options.environment.profile;
	const writer = savedRounds.open(id, getToday(options.environment));
	try {
		return writer && createLocalRound(options, writer, true);
	} catch {
		// The rules cannot fold this log.
		savedRounds.markDamaged(id);
		return undefined;
	}
}

function* replaySavedRound(
	{environment, config, rules}: RoundOptions,
	writer: RoundWriter,
): Task<SavedReplay | undefined> {
	try {
		const {record} = createRoundSave(config.game, writer, () => {});
		const replay = yield* replayLog(rules, record, createGameContext(environment, record.config.options));
		return {...replay, roundId: writer.id};
	} catch {
		// `resumeRound` meets the same error, and reports it.
		return undefined;
	}
}

/** Replays the round that `openLocalRound` will resume, if its log is long. */
export async function replayLongRound(
	options: RoundOptions,
	savedRoundId: string | undefined,
): Promise<SavedReplay | undefined> {
	const {environment, config} = options;
	const id = savedRoundId ?? findRoundByConfig(environment, config)?.id;
	const [{savedRounds}, today] = [environment.profile, getToday(environment)];
	const longRound = savedRounds
		.list(today)
		.find(round => round.id === id && round.entries.length > maxSynchronousEntryCount);
	const writer = longRound && savedRounds.open(longRound.id, today);
	return writer && new Promise(resolve => startTask(replaySavedRound(options, writer), resolve));
}

/** Resumes the round `savedRoundId`, or else the latest saved round with the same config, or else starts a new one. */
export function openLocalRound(options: RoundOptions, savedRoundId: string | undefined): RoundOpenedEvent | Route {
	const {environment, config} = options;
	const id = savedRoundId ?? findRoundByConfig(environment, config)?.id;
	const resumed = id === undefined ? undefined : resumeRound(options, id);
	if (findDailyResult(environment.profile.results, config) && !resumed?.match.getResult())
		return {type: 'openPage', page: createDailyResultPage(config)};
	if (!resumed && savedRoundId !== undefined) return {type: 'openDashboard', notice: 'That round is no longer saved.'};
	return {type: 'roundOpened', round: resumed ?? startNewRound(options)};
}
