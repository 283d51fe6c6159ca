import {useRef} from 'react';
import type {Clock} from '../../engine/clock.ts';
import type {KeyBinding} from '../../ui/keymap.ts';
import type {Point} from '../point.ts';
import {maxTicks} from './constants.ts';
import type {Simulation} from './use-simulation.ts';
import {pieces} from './world.ts';

const pieceKeys = ['o', '#', 'b'];
/** A digit typed after this delay starts a new number. */
const digitTimeoutMs = 2000;

/** A keyboard shortcut for each selector and button. */
export function useShortcuts(simulation: Simulation, cursor: Point, clock: Clock): KeyBinding[] {
	const {selectors} = simulation;
	const numberInput = useRef({ticks: 0, timeMs: 0});

	function handleDigit(digit: string): void {
		const timeMs = clock.now();
		const ticks =
			(timeMs - numberInput.current.timeMs < digitTimeoutMs ? numberInput.current.ticks * 10 : 0) + Number(digit);
		numberInput.current = {ticks: Math.min(ticks, maxTicks), timeMs};
		simulation.setTickLimit(numberInput.current.ticks);
	}

	const helpOnlyBindings: KeyBinding[] = [
		{keys: ['backspace', 'u'], hint: ['Backspace', 'step back, or take back a change'], handler: simulation.stepBack},
		{keys: ['r'], hint: ['r', 'reset'], handler: simulation.resetRun},
		{keys: [...'0123456789'], hint: ['0-9', 'type how many ticks to run'], handler: handleDigit},
		{
			keys: ['+', '=', '-'],
			hint: ['+ -', 'faster, slower'],
			handler: key => selectors.speed.cycleValue(key === '-' ? -1 : 1),
		},
		{
			keys: ['k', 'w'],
			hint: ['k w', 'next kind of buggle, next world'],
			handler: key => selectors[/k/i.test(key) ? 'kind' : 'world'].cycleValue(1),
		},
		{
			keys: pieceKeys,
			hint: ['o # b', 'place a bagel, a wall, or the buggle (again to turn it)'],
			handler: key => simulation.placePiece(pieces[pieceKeys.indexOf(key.toLowerCase())] ?? simulation.piece, cursor),
		},
	];
	return [
		{keys: ['s'], hint: ['s', 'step'], handler: simulation.stepForward},
		...helpOnlyBindings.map(binding => ({...binding, isHelpOnly: true})),
	];
}
