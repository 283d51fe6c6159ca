import type {Countdown} from '../../engine/clock.ts';
import type {GameDefinition} from '../../engine/game-definition.ts';
import type {MatchClient, MatchSnapshot} from '../../engine/match-client.ts';
import type {RoundConfig} from '../../engine/round-config.ts';
import {loadLineGame} from '../../games/index.ts';
import type {LineGame, TextLines} from '../../games/shared/line-game.ts';
import {describeDuration, endSentence, joinSentences} from '../../games/shared/speech.ts';
import {isOwnTurn} from '../../games/shared/turns/messages.ts';
import {startTask} from '../../utils/task.ts';
import {getRuleParagraphs} from '../screens/game-text.ts';
import {
	createBusyDialog,
	type Dialog,
	type DialogCommand,
	type DialogContext,
	type MenuItem,
	parseCommand,
} from './dialog.ts';

type SharedMatch = {config: RoundConfig; client: MatchClient};
type MatchDialogOptions = SharedMatch & {
	heading: string;
	commands: Record<string, DialogCommand>;
	/** Every line waits while this is true. */
	isComputerMoving?(): boolean;
};

const warningMs = 10_000;

const describeTimeLeft = (remainingMs: number): string => `${describeDuration(Math.ceil(remainingMs / 1000))} left.`;

/** Announces half time, unless it is within the last ten seconds, and then those. Returns a function that cancels both. */
function scheduleTimeWarnings(countdown: Countdown, {environment, print}: DialogContext): () => void {
	const remainingMs = countdown.getRemainingMs();
	const thresholds = [...new Set([countdown.durationMs / 2, warningMs])].filter(
		thresholdMs => thresholdMs >= warningMs,
	);
	const cancelCallbacks = thresholds
		.filter(thresholdMs => thresholdMs < remainingMs)
		.map(thresholdMs =>
			environment.clock.schedule(remainingMs - thresholdMs + (countdown.getFrozenMs?.() ?? 0), () =>
				print(describeTimeLeft(thresholdMs)),
			),
		);
	return () => {
		for (const cancel of cancelCallbacks) cancel();
	};
}

export function createRulesCommand(getConfig: () => RoundConfig, {print}: DialogContext): DialogCommand {
	return {help: 'reads the rules', run: () => print(...getRuleParagraphs(getConfig()))};
}

/** Opens the dialog of `createDialog` once the line module of `game` has loaded. */
function createLoadingDialog(
	game: GameDefinition,
	context: DialogContext,
	createDialog: (lineGame: LineGame) => Dialog,
): Dialog {
	let isOpen = true;
	context.defer(() => {
		isOpen = false;
	});
	loadLineGame(game)
		.then(lineGame => isOpen && context.openDialog(() => createDialog(lineGame)))
		.catch(context.onError);
	return createBusyDialog();
}

function createPlayDialog(
	lineGame: LineGame,
	{config, client, heading, commands, isComputerMoving}: MatchDialogOptions,
	context: DialogContext,
): Dialog {
	const {print} = context;
	const {getSnapshot} = client;
	let previous: MatchSnapshot | undefined;
	let previousPrompt = '';
	let announcedCountdown: Countdown | undefined;
	let cancelWarnings: (() => void) | undefined;

	function isComputerTurn(): boolean {
		const {activeSeats, players} = getSnapshot();
		return activeSeats.every(seat => players[seat]?.isComputer);
	}

	function sendMove(move: unknown): void {
		const result = client.sendMove(move);
		if (!result.ok) print(endSentence(result.error.message));
	}

	/** Whether `line` would send a move, as a game's command can. */
	function isMove(line: string | undefined): boolean {
		const command = lineGame.commands?.[parseCommand(line ?? '')?.name ?? ''];
		return command ? !('describe' in command) : isMoveLine(line);
	}

	function readChange(): TextLines {
		const snapshot = getSnapshot();
		const lines = previous && previous !== snapshot ? lineGame.describeChange(snapshot, previous) : [];
		previous = snapshot;
		return lines;
	}

	function describeIntroduction(): TextLines {
		const {countdown} = getSnapshot();
		return [
			joinSentences(`${heading}.`, countdown && describeTimeLeft(countdown.getRemainingMs())),
			context.isFirstTime('commands') &&
				`Commands: /board, /time, ${config.inRoom ? '/help, /menu' : '/hint, /help, /giveup'} and /quit.`,
			...lineGame.describeBoard(getSnapshot(), false),
		];
	}

	function readNews(): TextLines {
		const snapshot = getSnapshot();
		const lines = [...(previous ? [] : describeIntroduction()), ...readChange()];
		const countdown = isOwnTurn(snapshot) ? snapshot.countdown : undefined;
		if (countdown !== announcedCountdown) {
			cancelWarnings?.();
			announcedCountdown = countdown;
			cancelWarnings = countdown && scheduleTimeWarnings(countdown, context);
		}

		const prompt = isComputerTurn() ? '' : lineGame.getPrompt(snapshot);
		if (prompt !== previousPrompt) lines.push(prompt);
		previousPrompt = prompt;
		return lines;
	}

	function printTime(): void {
		const {countdown} = getSnapshot();
		print(countdown ? describeTimeLeft(countdown.getRemainingMs()) : 'There is no clock in this round.');
	}

	const gameCommands = Object.entries(lineGame.commands ?? {}).map(([name, command]): [string, DialogCommand] => [
		name,
		{
			help: command.help,
			run(argument) {
				if ('describe' in command) print(...command.describe(argument, getSnapshot()));
				else sendMove('move' in command ? command.move : command.getMove(argument, getSnapshot()));
			},
		},
	]);

	context.defer(client.subscribe(context.refresh));
	context.defer(() => {
		cancelWarnings?.();
		// The review opens before the last move has been read.
		print(...readChange());
	});

	return {
		readNews,
		usage: lineGame.usage,
		describe: () => [...lineGame.describeBoard(getSnapshot(), true), lineGame.getPrompt(getSnapshot())],
		handleLine(line) {
			const parsed = lineGame.parseLine(line, getSnapshot());
			if (parsed.ok) sendMove(parsed.value);
			else print(parsed.error.message);
		},
		commands: {
			time: {help: 'says the time left', run: printTime},
			hint: {help: 'has nothing to give in this game', run: () => print(`There are no hints in ${config.game.title}.`)},
			rules: createRulesCommand(() => config, context),
			...commands,
			...Object.fromEntries(gameCommands),
		},
		isBusy: line => Boolean(isComputerMoving?.()) || (isMove(line) && !isOwnTurn(getSnapshot())),
		isSecret: () => lineGame.isSecretInput?.(getSnapshot()) ?? false,
	};
}

/** Whether `line` is neither a command nor the number of a menu item, so that it is meant for a round. */
export const isMoveLine = (line: string | undefined): boolean => line !== undefined && !/^(\/|\d+$)/.test(line);

/** One player's part in a running match: alone, in a room or in the arena. */
export function createMatchDialog(options: MatchDialogOptions, context: DialogContext): Dialog {
	return createLoadingDialog(options.config.game, context, lineGame => createPlayDialog(lineGame, options, context));
}

type ReviewOptions = SharedMatch & {
	/** Undefined if the round did not count. */
	outcomes: MatchSnapshot['outcomes'];
	/** `detailItems` print the longer parts of the review. */
	createMenuDialog(detailItems: MenuItem[]): Dialog;
};

/** Prints the game's review and the coach's sentences, and then opens the menu. */
export function createReviewDialog(
	{config, client, outcomes, createMenuDialog}: ReviewOptions,
	context: DialogContext,
): Dialog {
	const snapshot = client.getSnapshot();
	const props = {...snapshot, outcomes, dictionary: context.environment.getDictionary(snapshot.language.code)};
	return createLoadingDialog(config.game, context, ({describeReview, createCoachTask, details}) => {
		const detailItems = details
			? [{label: details.label, select: () => context.print(...details.describe(props))}]
			: [];
		context.print(...describeReview(props));
		if (!createCoachTask) return createMenuDialog(detailItems);
		context.defer(
			startTask(createCoachTask(props), lines => {
				context.print(...lines);
				context.openDialog(() => createMenuDialog(detailItems));
			}),
		);
		return createBusyDialog();
	});
}
