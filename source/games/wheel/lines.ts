import type {MatchSnapshot} from '../../engine/match-client.ts';
import {ok} from '../../utils/result.ts';
import {getBaseLetter} from '../shared/hidden-phrase/masking.ts';
import {defineLineGame, type TextLines} from '../shared/line-game.ts';
import {
	describeClue,
	describeMaskedText,
	describeSeats,
	describeWord,
	joinSentences,
	spellLetters,
	splitMaskedWords,
} from '../shared/speech.ts';
import {isOwnTurn} from '../shared/turns/messages.ts';
import {formatDollars} from './constants.ts';
import {describeLastEvent, getInstruction, getResultMessage} from './messages.ts';
import {rules} from './rules.ts';
import {isVowel, type Move, type View} from './state.ts';

type Snapshot = MatchSnapshot<View>;

const usage = 'Press Enter to spin, type a vowel to buy it, or type the phrase to solve it.';

function parseLine(line: string, {view: {phase, alphabet}}: Snapshot): Move {
	if (phase === 'solved') return {type: 'next'};
	if (phase === 'calling') return {type: 'consonant', letter: line};
	if (line === '' || line.toLowerCase() === 'spin') return {type: 'spin'};
	if (line.length > 1) return {type: 'solve', text: line.replace(/^solve\b/i, '')};
	return {type: isVowel(getBaseLetter(line, alphabet) ?? line, alphabet) ? 'vowel' : 'consonant', letter: line};
}

const describeBanks = ({view, players}: Snapshot): string =>
	describeSeats('Banked', players, view.banks.map(formatDollars));

function describeBoard(snapshot: Snapshot, isRepeat: boolean): TextLines {
	const {view, players} = snapshot;
	return [
		`Round ${view.phraseIndex + 1} of ${view.phraseCount}. ${describeClue(view.clue) ?? `Category: ${view.category}`}`,
		view.phase === 'solved' ? view.maskedText : describeMaskedText(view.maskedText),
		view.guessedLetters && `Called: ${spellLetters(view.guessedLetters)}.`,
		isRepeat && `${describeSeats('This round', players, view.balances.map(formatDollars))} ${describeBanks(snapshot)}`,
	];
}

/** Only the words in which a letter was exposed. */
function describeNewLetters({maskedText}: View, previous: View): string {
	const [words, previousWords] = [splitMaskedWords(maskedText), splitMaskedWords(previous.maskedText)];
	return joinSentences(
		...words.map((word, index) => word !== previousWords[index] && `Word ${index + 1}: ${describeWord(word)}.`),
	);
}

function getPrompt(snapshot: Snapshot): string {
	const {view, players, seat = 0} = snapshot;
	if (!isOwnTurn(snapshot)) return getInstruction(snapshot, undefined);
	// The spin has just given the amount.
	if (view.phase === 'calling') return 'Call a consonant.';
	const isFirstMove = view.phraseIndex === 0 && !view.lastEvent;
	const isNamed = players[seat]?.name !== 'You';
	return isFirstMove
		? joinSentences(isNamed && `${players[seat]?.name} starts.`, usage)
		: getInstruction(snapshot, undefined);
}

export const lineGame = defineLineGame(rules, {
	usage,
	parseLine: (line, snapshot) => ok(parseLine(line, snapshot)),
	commands: {
		solve: {
			help: 'TEXT tries the phrase, or only its missing letters',
			getMove: (text): Move => ({type: 'solve', text}),
		},
	},
	describeBoard,
	describeChange(snapshot, {view: previous}) {
		const {view} = snapshot;
		if (view.phraseIndex !== previous.phraseIndex) return describeBoard(snapshot, false);
		if (view.lastEvent === previous.lastEvent) return [];
		const news = describeLastEvent(snapshot)?.text;
		if (view.lastEvent?.type === 'solved') return [`${news} The phrase was "${view.maskedText}".`];
		return [joinSentences(news, describeNewLetters(view, previous))];
	},
	getPrompt,
	describeReview({view, ...props}) {
		const unsolvedSecret = view.secrets?.[view.wins.length];
		return [
			getResultMessage({view, ...props}).text,
			unsolvedSecret && `The phrase was "${unsolvedSecret.text}".`,
			describeBanks({view, ...props}),
		];
	},
});
