import type {MatchSnapshot} from '../../engine/match-client.ts';
import type {Json, Rules} from '../../engine/rules.ts';
import type {ReviewScreenProps} from '../../ui/game-module.ts';
import type {Result} from '../../utils/result.ts';
import type {Task} from '../../utils/task.ts';

/** Lines of output. An empty or false one is not printed. */
export type TextLines = (string | false | undefined)[];

/** `help` follows the command's name in `/help`, as in "LETTER says its neighbours". */
type GameCommand<View, Move> = {help: string} & (
	| {move: Move}
	| {getMove(argument: string, snapshot: MatchSnapshot<View>): Move}
	| {describe(argument: string, snapshot: MatchSnapshot<View>): TextLines}
);

/** A game in line mode: its rules, a parser for typed lines, and its views as sentences. */
export type LineGame<View = unknown, Move = unknown> = {
	rules: Rules;
	/** What to type, for `/help`. */
	usage: string;
	/** A line is one move, so that a rejected line changes nothing. */
	parseLine(line: string, snapshot: MatchSnapshot<View>): Result<Move>;
	/** By name, without the slash. */
	commands?: Record<string, GameCommand<View, Move>>;
	/** The whole position. `isRepeat` is true for `/board`, and false when the round opens. */
	describeBoard(snapshot: MatchSnapshot<View>, isRepeat: boolean): TextLines;
	/** What happened since `previous`, the most important first. Also called for the move that ends the round. */
	describeChange(snapshot: MatchSnapshot<View>, previous: MatchSnapshot<View>): TextLines;
	/** What the player is asked for. It is printed only when it changes. */
	getPrompt(snapshot: MatchSnapshot<View>): string;
	/** Whether the next line must not be echoed. */
	isSecretInput?(snapshot: MatchSnapshot<View>): boolean;
	describeReview(props: ReviewScreenProps<View>): TextLines;
	/** The part of the review that takes long to compute. */
	createCoachTask?(props: ReviewScreenProps<View>): Task<TextLines>;
	/** The part of the review that is printed only on request. */
	details?: {label: string; describe(props: ReviewScreenProps<View>): TextLines};
};

/** Checks `lineGame` against the `View` and `Move` of `rules`, and then erases those types. */
export function defineLineGame<Puzzle extends Json, State, Move, Action extends Json, View>(
	rules: Rules<Puzzle, State, Move, Action, View>,
	lineGame: Omit<LineGame<NoInfer<View>, NoInfer<Move>>, 'rules'>,
): LineGame {
	return {...lineGame, rules} as LineGame;
}
