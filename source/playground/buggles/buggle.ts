import {formatList, formatNumber} from '../../utils/format.ts';
import {formatPoint, type Point} from '../point.ts';
import {defaultTickLimit} from './constants.ts';
import {
	bagelBit,
	type Color,
	cloneWorld,
	colors,
	getCell,
	type Heading,
	paintCell,
	rotateHeading,
	setCell,
	type World,
	wallBit,
} from './world.ts';

/** An error that stops a run. Its message is shown to the user. */
export class BuggleError extends Error {
	readonly code: 'wall' | 'no-bagel' | 'bagel-exists' | 'other';

	constructor(message: string, code: BuggleError['code'] = 'other') {
		super(message);
		this.code = code;
	}
}

/** Subclasses define only `tick`. The public method names are the documented script API. */
export abstract class Buggle {
	/** A copy, so that the constructor's `world` can be reused. */
	readonly world: World;
	#color: Color = 'blue';
	#isBrushDown = false;
	#bagelCount = 0;
	#tickCount = 0;

	constructor(world: World) {
		this.world = cloneWorld(world);
	}

	abstract tick(): void;

	ticks(count: number): void {
		for (let remaining = count; remaining > 0; remaining--) {
			this.#tickCount++;
			this.tick();
		}
	}

	tickForever(): never {
		this.ticks(defaultTickLimit);
		throw new BuggleError(
			`The buggle was stopped at the limit of ${formatNumber(defaultTickLimit)} ticks, still going.`,
		);
	}

	/** The number of ticks started, including one that threw. */
	getTicks(): number {
		return this.#tickCount;
	}

	forward(steps = 1): void {
		this.#move(steps, 1);
	}

	backward(steps = 1): void {
		this.#move(steps, -1);
	}

	left(): void {
		this.world.buggle.heading = rotateHeading(this.getHeading(), -1);
	}

	right(): void {
		this.world.buggle.heading = rotateHeading(this.getHeading(), 1);
	}

	getPosition(): Point {
		return this.#getPositionAhead(0);
	}

	getHeading(): Heading {
		return this.world.buggle.heading;
	}

	isFacingWall(): boolean {
		return (getCell(this.world, this.#getPositionAhead(1)) & wallBit) !== 0;
	}

	isOverBagel(): boolean {
		return (this.#getCurrentCell() & bagelBit) !== 0;
	}

	pickUpBagel(): void {
		if (!this.isOverBagel())
			throw new BuggleError(`There is no bagel to pick up at ${formatPoint(this.world.buggle)}.`, 'no-bagel');
		setCell(this.world, this.world.buggle, this.#getCurrentCell() ^ bagelBit);
		this.#bagelCount++;
	}

	dropBagel(): void {
		if (this.isOverBagel())
			throw new BuggleError(`There is already a bagel at ${formatPoint(this.world.buggle)}.`, 'bagel-exists');
		setCell(this.world, this.world.buggle, this.#getCurrentCell() | bagelBit);
	}

	/** The number of bagels picked up. */
	getBagels(): number {
		return this.#bagelCount;
	}

	brushUp(): void {
		this.#isBrushDown = false;
	}

	brushDown(): void {
		this.#isBrushDown = true;
	}

	isBrushDown(): boolean {
		return this.#isBrushDown;
	}

	getColour(): Color {
		return this.#color;
	}

	setColour(color: Color): void {
		if (!colors.includes(color)) throw new BuggleError(`A buggle can be ${formatList(colors, 'or')}.`);
		this.#color = color;
	}

	#getCurrentCell(): number {
		return getCell(this.world, this.world.buggle);
	}

	#getPositionAhead(steps: number): Point {
		const {x, y, heading} = this.world.buggle;
		const getOffset = (positive: Heading, negative: Heading): number =>
			heading === positive ? steps : heading === negative ? -steps : 0;
		return {x: x + getOffset('east', 'west'), y: y + getOffset('north', 'south')};
	}

	#move(steps: number, direction: 1 | -1): void {
		if (!Number.isInteger(steps) || steps < 0) throw new BuggleError('Steps must be a whole number, 0 or more.');
		const {world} = this;
		const {buggle} = world;
		for (let remaining = steps; remaining > 0; remaining--) {
			const next = this.#getPositionAhead(direction);
			if (getCell(world, next) & wallBit) {
				const verb = direction === 1 ? 'walked' : 'backed';
				throw new BuggleError(
					`The buggle ${verb} into a wall at ${formatPoint(buggle)}, facing ${buggle.heading}.`,
					'wall',
				);
			}
			if (this.#isBrushDown) setCell(world, buggle, paintCell(this.#getCurrentCell(), this.#color));
			buggle.x = next.x;
			buggle.y = next.y;
		}
	}
}

/** Runs `action`, and returns the `BuggleError` that it throws, if any. */
export function catchBuggleError(action: () => void): BuggleError | undefined {
	try {
		action();
		return undefined;
	} catch (error) {
		if (error instanceof BuggleError) return error;
		throw error;
	}
}
