import type {MatchSnapshot} from '../../../engine/match-client.ts';
import {getPlayerName} from '../../../engine/rules.ts';
import type {ReviewScreenProps} from '../../../ui/game-module.ts';
import {formatCount} from '../../../utils/format.ts';
import {ok, type Result} from '../../../utils/result.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {formatLetterCount} from '../hidden-phrase/letter-input.ts';
import {countLetter} from '../hidden-phrase/masking.ts';
import {defineLineGame, type LineGame, type TextLines} from '../line-game.ts';
import {
	describeClue,
	describeMaskedText,
	describeMeaning,
	describeRanking,
	joinSentences,
	spellLetters,
} from '../speech.ts';
import {createVerdict} from '../verdict.ts';
import {formatProgress, formatStandings, getInstruction, getResultMessage} from './messages.ts';
import type {createRules, Move} from './rules.ts';
import type {Board, View} from './view.ts';

type Snapshot = MatchSnapshot<View>;

const isSetting = ({view, seat}: Snapshot): boolean => !view.board && seat !== undefined && seat === view.setterSeat;

function describeBoardLives({lives}: Board): string | undefined {
	return lives === undefined ? undefined : `${formatCount(lives, 'life', 'lives')} left.`;
}

const describeHints = ({category, clue}: Board): TextLines => [category && `Category: ${category}`, describeClue(clue)];

function describeGuess({view, players, seat}: Snapshot, board: Board, previous: Snapshot): string {
	const letter = board.guessedLetters.at(-1) ?? '';
	const count = countLetter(letter, board.maskedText, board.alphabet);
	const [guesserSeat = 0] = previous.activeSeats;
	const isOtherGuesser = view.inRoom && !view.isRace && guesserSeat !== seat;
	return joinSentences(
		isOtherGuesser && `${getPlayerName(players, guesserSeat)} guessed.`,
		count > 0 ? `${formatLetterCount(letter, count)}.` : `No ${formatUpperCase(letter)}.`,
		count === 0 && describeBoardLives(board),
	);
}

function getPrompt(snapshot: Snapshot): string {
	const {view, players} = snapshot;
	if (view.board) return getInstruction(snapshot, view.board);
	if (view.isRace) return 'You are watching. /board gives the scores.';
	const name = getPlayerName(players, view.setterSeat ?? 0);
	return isSetting(snapshot)
		? `${name}, type a secret ${view.noun}, or /pick to have one picked.`
		: `${name} is choosing a ${view.noun}.`;
}

function describeReview({dictionary, ...snapshot}: ReviewScreenProps<View>, hasPlainText: boolean): TextLines {
	const {noun, secrets = [], isRace, standings, board} = snapshot.view;
	const texts = secrets.map(({text}) => text);
	if (isRace) {
		const ranking = describeRanking(snapshot, standings);
		return [createVerdict(snapshot).text, ranking, `The ${noun}s were: ${texts.join('; ')}.`];
	}

	const [text] = texts;
	if (text === undefined) return [getResultMessage(snapshot, `No ${noun} was set.`).text];
	const isAlreadyRead = hasPlainText && board?.status === 'solved';
	return [
		joinSentences(getResultMessage(snapshot).text, !isAlreadyRead && `The ${noun} was "${text}".`),
		describeMeaning(text, dictionary),
		formatStandings(snapshot),
	];
}

/** With `hasPlainText`, the masked text is also printed as it is, on a line of its own. */
export function defineLetterGuessingLines(
	rules: ReturnType<typeof createRules>,
	{hasPlainText}: {hasPlainText: boolean},
): LineGame {
	function describeMask(leadText: string, {maskedText, status}: Board): TextLines {
		const words = status === 'unfinished' && describeMaskedText(maskedText);
		return hasPlainText ? [leadText, maskedText, words] : [joinSentences(leadText, words)];
	}

	function describeBoard({view, ...viewer}: Snapshot, isRepeat: boolean): TextLines {
		const {board} = view;
		const ranking = isRepeat && view.inRoom && describeRanking(viewer, view.standings);
		if (!board) return [ranking];
		const progress = view.isRace && `${formatProgress(view)}.`;
		return [
			...describeMask(joinSentences(progress, describeBoardLives(board)), board),
			...describeHints(board),
			board.wrongLetters && `Wrong: ${spellLetters(board.wrongLetters)}.`,
			ranking,
		];
	}

	return defineLineGame(rules, {
		usage: 'Type one letter to guess it.',
		parseLine(line, snapshot): Result<Move> {
			if (isSetting(snapshot)) return ok({type: 'set', text: line});
			return ok(snapshot.view.board?.status === 'unfinished' ? {type: 'guess', letter: line} : {type: 'next'});
		},
		commands: {pick: {help: 'picks a secret for the player who sets it', move: {type: 'pick'}}},
		describeBoard,
		describeChange(snapshot, previous) {
			const {board, secretNumber, isRace} = snapshot.view;
			const previousBoard = previous.view.board;
			if (!board) return [];
			if (!previousBoard || secretNumber !== previous.view.secretNumber) return describeBoard(snapshot, false);
			if (board.guessedLetters === previousBoard.guessedLetters) {
				const name = getPlayerName(snapshot.players, previous.activeSeats[0] ?? 0);
				return [!isRace && !snapshot.outcomes && `${name} ran out of time.`];
			}

			return [
				...describeMask(describeGuess(snapshot, board, previous), board),
				isRace && board.status === 'solved' && `Solved: ${board.maskedText}.`,
				...describeHints(board).filter(line => !snapshot.outcomes && !describeHints(previousBoard).includes(line)),
			];
		},
		getPrompt,
		isSecretInput: isSetting,
		describeReview: props => describeReview(props, hasPlainText),
	});
}
