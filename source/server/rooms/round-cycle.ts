import {type Countdown, startCountdown} from '../../engine/clock.ts';
import type {RoomSettings, RoomSnapshot} from '../../engine/room.ts';
import type {GameServices} from '../../engine/round.ts';
import {getNextRoundConfig} from '../../engine/round-config.ts';
import type {Rules} from '../../engine/rules.ts';
import {loadGameModule} from '../../games/index.ts';
import {ok, type Result} from '../../utils/result.ts';
import {detachListCode} from '../../word-lists/list-code.ts';
import type {MemberList} from './members.ts';
import type {RoomReporter} from './room-reporter.ts';
import {getBots, type RoomRound, startRoomRound, validateRoundStart} from './room-round.ts';

const countdownMs = 3000;

export type Phase = Exclude<RoomSnapshot['phase'], 'waiting'>;

/** In the lobby, `round` is the previous one. */
type CycleState = {phase: Phase; settings: RoomSettings; countdown?: Countdown; round?: RoomRound};

/** A room's settings, and its cycle of lobby, countdown and round. The caller checks who may act, and in which phase. */
type RoundCycle = {
	getState(): CycleState;
	updateSettings(changes: Partial<RoomSettings>): void;
	startRound(): Result;
	/** Stops the countdown or the round. */
	close(): void;
	/** Call after an exception from the game, so that none of the round's code runs again. */
	discardRound(): void;
};

type RoundCycleOptions = {
	settings: RoomSettings;
	members: Pick<MemberList, 'getConnected' | 'recordWins'>;
	reporter: RoomReporter;
	reportOwnerKey: string | undefined;
	services: GameServices;
	onChange(): void;
	onError(error: unknown): void;
};

function detachCode({config, ...settings}: RoomSettings): RoomSettings {
	return {...settings, config: {...config, list: config.list && detachListCode(config.list)}};
}

export function createRoundCycle(options: RoundCycleOptions): RoundCycle {
	const {members, reporter, reportOwnerKey, services} = options;
	const {clock} = services;
	let state: CycleState = {phase: 'lobby', settings: detachCode(options.settings)};
	let cancelCountdown: (() => void) | undefined;

	function updateState(changes: Partial<CycleState>): void {
		state = {...state, ...changes};
		options.onChange();
	}

	function finishCountdown(rules: Rules): void {
		const {settings} = state;
		const {config} = settings;
		const players = members.getConnected();
		// Members may have left or disconnected during the countdown.
		if (!validateRoundStart(settings, players.length).ok) {
			updateState({phase: 'lobby'});
			return;
		}
		const round = startRoomRound({
			config,
			rules,
			players,
			bots: getBots(settings, players.length),
			reportOwnerKey,
			services,
			onEnd(result, winnerIds, names) {
				reporter.saveReport(config, result, names);
				if (state.phase === 'closed') return;
				members.recordWins(winnerIds);
				updateState({phase: 'lobby', settings: {...settings, config: getNextRoundConfig(config, result)}});
			},
		});
		updateState({phase: 'play', round});
	}

	return {
		getState: () => state,
		updateSettings: changes => updateState({settings: detachCode({...state.settings, ...changes})}),
		startRound() {
			const validated = validateRoundStart(state.settings, members.getConnected().length);
			if (!validated.ok) return validated;
			const countdown = startCountdown(clock, countdownMs);
			loadGameModule(state.settings.config.game).then(({rules}) => {
				if (state.phase === 'countdown')
					cancelCountdown = clock.schedule(countdown.getRemainingMs(), () => finishCountdown(rules));
			}, options.onError);
			updateState({phase: 'countdown', countdown});
			return ok();
		},
		close() {
			state = {...state, phase: 'closed'};
			cancelCountdown?.();
			state.round?.stop();
		},
		discardRound() {
			state = {...state, round: undefined};
		},
	};
}
