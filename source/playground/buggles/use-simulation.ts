import {useMemo, useState} from 'react';
import type {Clock} from '../../engine/clock.ts';
import {createErrorMessage, type StatusMessage} from '../../ui/components/message.tsx';
import {getAdjacentValue, type OptionSelector} from '../../ui/option-selector.ts';
import {formatCount} from '../../utils/format.ts';
import {ok} from '../../utils/result.ts';
import type {Point} from '../point.ts';
import {getBuiltInWorld} from './built-in-worlds.ts';
import {type BuggleConfig, getDefaultWorld, resolveConfig} from './config.ts';
import {defaultTickLimit, kindNames, worldNames} from './constants.ts';
import {type BuggleKind, getBuiltInKind} from './kinds.ts';
import {Run} from './run.ts';
import {speeds, usePlayback} from './use-playback.ts';
import {type NamedWorld, type Piece, pieces} from './world.ts';

const noTickLimit = 0;
const presetTickLimits = [noTickLimit, 5, 10, 100, 1000];

/** The state and the operations of the Buggle World screen. */
export type Simulation = {
	run: Run;
	isRunning: boolean;
	message: StatusMessage | undefined;
	piece: Piece;
	selectors: Record<'kind' | 'world' | 'tickLimit' | 'speed' | 'piece', OptionSelector>;
	toggleRunning(): void;
	stepForward(): void;
	stepBack(): void;
	resetRun(): void;
	placePiece(piece: Piece, position: Point): void;
	setTickLimit(ticks: number): void;
};

type State = {
	run: Run;
	namedWorld: NamedWorld;
	/** The user selected `namedWorld`, so changing the kind keeps it. */
	isWorldExplicit: boolean;
	message?: StatusMessage;
};

/** The values of the kind and world selectors. The user's script and world are first. */
function listChoices({kind, world}: BuggleConfig): {kinds: BuggleKind[]; namedWorlds: NamedWorld[]} {
	return {
		kinds: [...(typeof kind === 'object' ? [kind] : []), ...kindNames.map(getBuiltInKind)],
		namedWorlds: [...(typeof world === 'object' ? [world] : []), ...worldNames.map(getBuiltInWorld)],
	};
}

function getAdjacentItem<Item extends {name: string}>(items: Item[], current: Item, step: number): Item {
	return getAdjacentValue(items, items.find(({name}) => name === current.name) ?? current, step);
}

function createInitialState(config: BuggleConfig): State {
	const {kind, namedWorld} = resolveConfig(config);
	return {run: new Run(kind, namedWorld.world), namedWorld, isWorldExplicit: config.world !== undefined};
}

/** Reloads a script. If that fails, returns the previous `kind` with an error message. */
function reloadKind(kind: BuggleKind): {kind: BuggleKind; message?: StatusMessage} {
	const result = kind.reload?.() ?? ok(kind);
	return result.ok ? {kind: result.value} : {kind, message: createErrorMessage(result.error.message)};
}

export function useSimulation(config: BuggleConfig, clock: Clock): Simulation {
	const {kinds, namedWorlds} = useMemo(() => listChoices(config), [config]);
	const [{run, namedWorld, isWorldExplicit, message}, setState] = useState(() => createInitialState(config));
	const [tickLimit, setTickLimit] = useState(config.ticks ?? noTickLimit);
	const [speed, setSpeed] = useState(5);
	const [piece, setPiece] = useState<Piece>('bagel');
	/** The value of `remainingTicks` when the run was paused. */
	const [pausedTicks, setPausedTicks] = useState(0);
	const {remainingTicks, setRemainingTicks} = usePlayback(run, speed, clock);
	// `run` is mutable, so this state update also triggers the render that shows its changes.
	const showMessage = (message?: StatusMessage): void => setState(state => ({...state, message}));

	function stopAndSetRun(next: Run, changes?: Partial<State>): void {
		setRemainingTicks(0);
		setPausedTicks(0);
		setState({run: next, namedWorld, isWorldExplicit, ...changes});
	}

	/** Returns false if the script fails to reload. */
	function resetRun(): boolean {
		const {kind, message} = reloadKind(run.kind);
		stopAndSetRun(run.reset(kind), {message});
		return !message;
	}

	/** Also switches to the kind's default world, unless the user has selected or edited the current one. */
	function cycleKind(step: number): void {
		const {kind, message} = reloadKind(getAdjacentItem(kinds, run.kind, step));
		const initialRun = run.reset(kind);
		const defaultWorld = getDefaultWorld(kind);
		if (isWorldExplicit || !initialRun.isInitial()) stopAndSetRun(initialRun, {message});
		else stopAndSetRun(new Run(kind, defaultWorld.world), {namedWorld: defaultWorld, message});
	}

	function cycleWorld(step: number): void {
		const next = getAdjacentItem(namedWorlds, namedWorld, step);
		stopAndSetRun(new Run(run.kind, next.world), {
			namedWorld: next,
			isWorldExplicit: next.name !== getDefaultWorld(run.kind).name,
		});
	}

	function changeTickLimit(ticks: number): void {
		stopAndSetRun(run);
		setTickLimit(ticks);
	}

	const tickLimits = [...new Set([...presetTickLimits, tickLimit])].sort((a, b) => a - b);

	return {
		run,
		isRunning: remainingTicks > 0,
		message,
		piece,
		selectors: {
			kind: {
				label: 'Buggle',
				value: run.kind.name,
				hint: 'Each kind of buggle has its own rule.',
				cycleValue: cycleKind,
			},
			world: {label: 'World', value: namedWorld.name, hint: 'Any buggle can try any world.', cycleValue: cycleWorld},
			tickLimit: {
				label: 'Run',
				value: tickLimit === noTickLimit ? 'until error' : formatCount(tickLimit, 'tick'),
				hint: 'You can also type a number.',
				cycleValue: step => changeTickLimit(getAdjacentValue(tickLimits, tickLimit, step)),
			},
			speed: {
				label: 'Speed',
				value: `${speed} a second`,
				hint: 'How many ticks a second it runs.',
				cycleValue: step => setSpeed(getAdjacentValue(speeds, speed, step)),
			},
			piece: {
				label: 'Place',
				value: piece,
				hint: 'What Space and a click put on the grid.',
				cycleValue: step => setPiece(getAdjacentValue(pieces, piece, step)),
			},
		},
		toggleRunning() {
			showMessage();
			// A run cannot continue after an error, so it restarts.
			if (run.error && !resetRun()) return;
			setPausedTicks(remainingTicks);
			setRemainingTicks(remainingTicks > 0 ? 0 : pausedTicks || tickLimit || defaultTickLimit);
		},
		stepForward() {
			run.runTicks(1);
			stopAndSetRun(run);
		},
		stepBack: () =>
			run.isInitial() ? showMessage({text: 'This is the start.', tone: 'muted'}) : stopAndSetRun(run.stepBack()),
		resetRun,
		placePiece(selectedPiece, position) {
			const result = run.placePiece(selectedPiece, position);
			showMessage(result.ok ? undefined : createErrorMessage(result.error.message));
		},
		setTickLimit: changeTickLimit,
	};
}
