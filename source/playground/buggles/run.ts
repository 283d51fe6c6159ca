import type {Result} from '../../utils/result.ts';
import type {Point} from '../point.ts';
import {type Buggle, catchBuggleError} from './buggle.ts';
import type {BuggleKind} from './kinds.ts';
import {type Piece, placePiece, type World} from './world.ts';

type HistoryEntry = {ticks: number} | {piece: Piece; position: Point};

/**
 * A buggle and its history of ticks and edits. Stepping back replays the history, which needs no snapshots of the
 * world and also restores a script's variables.
 */
export class Run {
	readonly kind: BuggleKind;
	readonly #initialWorld: World;
	readonly #history: HistoryEntry[] = [];
	readonly buggle: Buggle;
	/** The message of the error that the last tick threw. */
	error: string | undefined;
	/** The last line that a script printed. */
	lastOutput: string | undefined;

	constructor(kind: BuggleKind, initialWorld: World, history: readonly HistoryEntry[] = []) {
		this.kind = kind;
		this.#initialWorld = initialWorld;
		this.buggle = kind.createBuggle(initialWorld, line => {
			this.lastOutput = line;
		});
		for (const entry of history) {
			if ('ticks' in entry) this.runTicks(entry.ticks);
			else this.placePiece(entry.piece, entry.position);
		}
	}

	isInitial(): boolean {
		return this.#history.length === 0;
	}

	runTicks(count: number): void {
		if (this.error) return;
		const previousTicks = this.buggle.getTicks();
		this.error = catchBuggleError(() => this.buggle.ticks(count))?.message;
		const ticks = this.buggle.getTicks() - previousTicks;
		const lastEntry = this.#history.at(-1);
		if (lastEntry && 'ticks' in lastEntry) lastEntry.ticks += ticks;
		else if (ticks > 0) this.#history.push({ticks});
	}

	/** A successful edit clears `error`, so that the run can continue. */
	placePiece(piece: Piece, position: Point): Result {
		const result = placePiece(this.buggle.world, piece, position);
		if (!result.ok) return result;
		this.#history.push({piece, position});
		this.error = undefined;
		return result;
	}

	/** A new run without the last tick or edit. */
	stepBack(): Run {
		const lastEntry = this.#history.at(-1);
		const shortenedEntries = lastEntry && 'ticks' in lastEntry ? [{ticks: lastEntry.ticks - 1}] : [];
		return new Run(this.kind, this.#initialWorld, [...this.#history.slice(0, -1), ...shortenedEntries]);
	}

	/** A new run of `kind` that keeps only the edits made before the first tick. */
	reset(kind: BuggleKind): Run {
		const firstTickIndex = this.#history.findIndex(entry => 'ticks' in entry);
		return new Run(
			kind,
			this.#initialWorld,
			firstTickIndex < 0 ? this.#history : this.#history.slice(0, firstTickIndex),
		);
	}
}
