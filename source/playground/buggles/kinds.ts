import type {Result} from '../../utils/result.ts';
import {Buggle} from './buggle.ts';
import type {KindName} from './constants.ts';
import type {World} from './world.ts';

export type BuggleKind = {
	name: string;
	/** Describes one tick to the user. */
	rule: string;
	/** The buggle must be deterministic, because stepping back replays its ticks. */
	createBuggle(world: World, print: (line: string) => void): Buggle;
	/** Reads a script's file again. Built-in kinds do not have it. */
	reload?(): Result<BuggleKind>;
};

class KnightBuggle extends Buggle {
	tick(): void {
		this.forward(2);
		this.left();
		this.forward();
		this.right();
	}
}

class ToggleBuggle extends Buggle {
	tick(): void {
		if (this.isOverBagel()) this.pickUpBagel();
		else this.dropBagel();
		this.forward();
	}
}

class CountingBuggle extends Buggle {
	tick(): void {
		if (this.isOverBagel()) this.pickUpBagel();
		this.forward();
	}
}

class PaintingBuggle extends Buggle {
	tick(): void {
		if (this.isOverBagel()) {
			this.pickUpBagel();
			if (this.isBrushDown()) this.brushUp();
			else this.brushDown();
		}
		this.forward();
	}
}

class WanderingBuggle extends Buggle {
	tick(): void {
		if (this.isOverBagel()) this.left();
		this.forward();
	}
}

const builtInKinds: Record<KindName, [new (world: World) => Buggle, rule: string]> = {
	knight: [KnightBuggle, 'Go two forward and one to the left, and end up facing the same way.'],
	toggle: [ToggleBuggle, 'Pick up the bagel if there is one, or else drop one. Then go forward.'],
	counting: [CountingBuggle, 'If there is a bagel, pick it up and count it. Then go forward.'],
	painting: [PaintingBuggle, 'On a bagel, pick it up and switch the brush. Then go forward.'],
	wandering: [WanderingBuggle, 'On a bagel, turn left. Then go forward.'],
};

export function getBuiltInKind(name: KindName): BuggleKind {
	const [BuggleClass, rule] = builtInKinds[name];
	return {name, rule, createBuggle: world => new BuggleClass(world)};
}
