import type {ArenaMembership, ArenaService} from '../../engine/arena.ts';
import type {Match} from '../../engine/match.ts';
import type {MatchClient} from '../../engine/match-client.ts';
import type {MatchResult} from '../../engine/match-result.ts';
import type {RoomMembership, RoomRequest} from '../../engine/room.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import type {Rules} from '../../engine/rules.ts';
import type {GameStats, RoundResult} from '../../storage/profile.ts';
import type {AppRoomService, Page, PageComponent} from '../environment.ts';

export type RoundEndEvent = {type: 'matchEnded'; result: MatchResult} | {type: 'endedElsewhere'};

/** A round outside a room. It starts paused, and its result is stored before `matchEnded` is emitted. */
export type LocalRound = {
	config: RoundConfig;
	rules: Rules;
	match: Match;
	client: MatchClient;
	/** The player's statistics before this round. */
	previousStats: GameStats;
	isResumed: boolean;
	isSaved(): boolean;
	/** Undefined until the round ends, and if it does not count. */
	getRoundResult(): RoundResult | undefined;
	/** There is one listener at a time. Returns a function that removes it. */
	subscribe(listener: (event: RoundEndEvent) => void): () => void;
};

export type RoomPhase = 'waiting' | 'lobby' | 'countdown' | 'play' | 'menu' | 'review';

export type ArenaPhase = 'play' | 'menu' | 'review';

/** What is on screen, with all the data that a view needs to render it. */
export type Screen =
	| {type: 'loading'}
	| {type: 'dashboard'; initialEntryId: string | undefined}
	| {type: 'difficulty'; config: RoundConfig}
	| {type: 'play'; round: LocalRound; isPaused: boolean}
	| {type: 'review'; round: LocalRound; result: MatchResult}
	/** Line mode loads no `Component`. */
	| {type: 'page'; page: Page; Component: PageComponent | undefined}
	| {type: 'arena'; membership: ArenaMembership; phase: ArenaPhase}
	| {type: 'room'; membership: RoomMembership; phase: RoomPhase};

/** An event that navigates to a screen. The command line gives the first. */
export type Route =
	| {type: 'openDashboard'; initialEntryId?: string; notice?: string}
	| {type: 'openDifficulty'; config: RoundConfig; notice?: string}
	/** Resumes the round `savedRoundId`, or else a saved round with the same `config`, if there is one. */
	| {type: 'startRound'; config: RoundConfig; savedRoundId?: string; notice?: string}
	| {type: 'openPage'; page: Page; notice?: string}
	| {type: 'enterArena'; arenaService: ArenaService}
	| {type: 'enterRoom'; roomService: AppRoomService; request: RoomRequest};

/** The events that the app machine forwards to a round. */
export type RoundCommand =
	| {type: 'pause'}
	| {type: 'paste'}
	| {type: 'giveUp'}
	| {type: 'playAgain'}
	| {type: 'changeDifficulty'}
	| {type: 'openHelp'}
	| {type: 'closeHelp'}
	| {type: 'goBack'};

/** The events that the app machine forwards to a room or an arena. */
export type RoomCommand = {type: 'editName'} | {type: 'openMenu'} | {type: 'goBack'};

/** The events that a view may send. */
export type AppEvent =
	| Route
	| RoundCommand
	| RoomCommand
	| {type: 'restartCooldown'}
	| {type: 'settingsChanged'}
	| {type: 'dismissNotice'}
	| {type: 'quit'};

export type SendEvent = (event: AppEvent) => void;

/** The events that a child actor may send to the app machine. */
export type ChildEvent = Route | {type: 'showScreen'; screen: Screen};
