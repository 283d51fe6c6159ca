import {createRandom} from './random.ts';
import type {RoundRecord, RoundState} from './round.ts';
import type {GameContext, Rules} from './rules.ts';
import {getDeadlineMs} from './timer.ts';

/** The delay before the move of a bot that takes turns, so that players can follow it. */
const defaultDelayMs = 900;

/** `takeMove` is called at most once, when the round's running time reaches `timeMs`. */
type ScheduledMove = {timeMs: number; takeMove(): unknown};

/** Returns the next move of the bot in the active `seat`, or undefined if it waits. `current` is the fold of `record.log`. */
type BotScheduler = (record: RoundRecord, current: RoundState, seat: number) => ScheduledMove | undefined;

/** `delayMs` is `GameServices.botDelayMs`. */
export function createBotScheduler(rules: Rules, context: GameContext, delayMs = defaultDelayMs): BotScheduler {
	/** For each bot that skips its delays, the time at which it would have made its last move. */
	const plannedTimesMs = new Map<number, number>();

	return ({config, seed, log}, {state, timeMs, timer}, seat) => {
		const getView = (): unknown => rules.getPlayerView(state, seat, context);
		if (!rules.planBotMove) {
			const random = createRandom(`${seed} bot ${log.length}`);
			return {timeMs: timeMs + delayMs, takeMove: () => rules.chooseBotMove?.(getView(), config, {...context, random})};
		}
		const ownMoves = log.filter(entry => entry.type === 'move' && entry.seat === seat);
		const random = createRandom(`${seed} seat ${seat} ${ownMoves.length}`);
		const plan = rules.planBotMove(getView(), config, {...context, random});
		if (!plan) return undefined;
		const plannedMs = (plannedTimesMs.get(seat) ?? ownMoves.at(-1)?.timeMs ?? 0) + plan.delayMs;
		// Without delays, the bot makes at once the moves that it would have made before the deadline, and no more.
		const isImmediate = delayMs === 0 && plannedMs < getDeadlineMs(timer);
		return {
			timeMs: isImmediate ? timeMs : plannedMs,
			takeMove() {
				if (isImmediate) plannedTimesMs.set(seat, plannedMs);
				return plan.move;
			},
		};
	};
}
