import type {MatchSnapshot} from '../../../engine/match-client.ts';
import {getPlayerName} from '../../../engine/rules.ts';
import type {ReviewScreenProps} from '../../../ui/game-module.ts';
import {formatCount} from '../../../utils/format.ts';
import {ok} from '../../../utils/result.ts';
import type {Task} from '../../../utils/task.ts';
import {formatUpperCase} from '../../../utils/text.ts';
import {formatSpelling} from '../alphabets/alphabet.ts';
import {defineLineGame, type LineGame, type TextLines} from '../line-game.ts';
import {describeClue, describeHint, describeMeaning, describeSeats, joinSentences, spellLetters} from '../speech.ts';
import {isOwnTurn} from '../turns/messages.ts';
import {analyzeGuesses, formatBotHeading, formatCandidateSummary} from './coach.ts';
import {type Guess, isSolved} from './marks.ts';
import {describeResult, formatRemainingGuesses, getWaitingMessage} from './messages.ts';
import type {createRaceRules} from './rules.ts';
import type {RaceVariant} from './variant.ts';
import type {RaceView} from './view.ts';

type RaceLineOptions = {variant: RaceVariant; usage: string; describeGuess(guess: Guess): string};

function describeUnusedLetters({alphabet, guesses}: RaceView): string {
	const letters = [...alphabet.letters].filter(letter => !guesses.some(({word}) => word.includes(letter)));
	return `Not tried: ${spellLetters(letters.sort().join('')) || 'none'}.`;
}

function describeFinishedSeats({view, players, seat}: MatchSnapshot<RaceView>, previous: RaceView): TextLines {
	return view.progress.map((guesses, otherSeat) => {
		const isNew = otherSeat !== seat && isSolved(guesses) && !isSolved(previous.progress[otherSeat] ?? []);
		return isNew && `${getPlayerName(players, otherSeat)} found it in ${guesses.length}.`;
	});
}

function* describeAnalysis(
	variant: RaceVariant,
	{view: {review, guesses}, dictionary}: ReviewScreenProps<RaceView>,
): Task<TextLines> {
	if (!review || guesses.length === 0) return [];
	const analysis = yield* analyzeGuesses(variant, review, guesses, dictionary);
	return [
		formatCandidateSummary(analysis),
		...analysis.guesses.map(({word, remaining, skill, luck, comment}, index, ratings) => {
			if (word === review.secret) return `${formatUpperCase(word)}: ${comment}`;
			const rating = `${formatUpperCase(word)} left ${formatCount(remaining, 'answer')}: skill ${skill}, luck ${luck}.`;
			return joinSentences(rating, comment !== ratings[index - 1]?.comment && comment);
		}),
		`${formatBotHeading(analysis)} ${analysis.botGuesses.map(formatUpperCase).join(', ')}.`,
	];
}

export function defineRaceLines(
	rules: ReturnType<typeof createRaceRules>,
	{variant, usage, describeGuess}: RaceLineOptions,
): LineGame {
	const describeGuessCounts = ({view, players}: MatchSnapshot<RaceView>): string | false =>
		players.length > 1 &&
		describeSeats(
			'Guesses',
			players,
			view.progress.map(({length}) => length),
		);

	return defineLineGame(rules, {
		usage,
		parseLine: word => ok({type: 'guess', word}),
		commands: {
			hint: {help: 'gives a letter, on Easy', move: {type: 'hint'}},
			letters: {help: 'lists the letters not tried', describe: (_, {view}) => [describeUnusedLetters(view)]},
		},
		describeBoard: (snapshot, isRepeat) => [
			...snapshot.view.guesses.map(guess => `${formatUpperCase(guess.word)}: ${describeGuess(guess)}`),
			snapshot.seat !== undefined && formatRemainingGuesses(snapshot.view),
			describeClue(snapshot.view.clue),
			describeHint(snapshot.view),
			isRepeat && describeGuessCounts(snapshot),
		],
		describeChange(snapshot, {view: previous}) {
			const {view, outcomes} = snapshot;
			const newGuesses = view.guesses.slice(previous.guesses.length).filter(guess => !isSolved([guess]));
			return [
				...newGuesses.map(guess => joinSentences(describeGuess(guess), !outcomes && formatRemainingGuesses(view))),
				view.hint !== previous.hint && describeHint(view),
				!outcomes && view.clue !== previous.clue && describeClue(view.clue),
				...(outcomes ? [] : describeFinishedSeats(snapshot, previous)),
			];
		},
		getPrompt: snapshot =>
			isOwnTurn(snapshot) ? `Type a word of ${snapshot.view.wordLength} letters.` : getWaitingMessage(snapshot).text,
		describeReview(props) {
			const {review} = props.view;
			if (!review) return [];
			return [
				`${describeResult(props, review).detail} The word was ${formatSpelling(review.text)}.`,
				describeMeaning(review.secret, props.dictionary),
				describeGuessCounts(props),
			];
		},
		createCoachTask: props => describeAnalysis(variant, props),
	});
}
