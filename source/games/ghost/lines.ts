import type {MatchSnapshot} from '../../engine/match-client.ts';
import {getPlayerName} from '../../engine/rules.ts';
import {err, ok, type Result} from '../../utils/result.ts';
import {defineLineGame, type TextLines} from '../shared/line-game.ts';
import {describeLives, joinSentences, spellLetters} from '../shared/speech.ts';
import {createTurnsVerdict, formatTurnHeadline, isOwnTurn} from '../shared/turns/messages.ts';
import {formatLoss, formatTargetWord, getTask, summarizeRound} from './messages.ts';
import {rules} from './rules.ts';
import type {Move, View} from './types.ts';

const describeLetters = ({letters}: View): string => letters && `The letters are ${spellLetters(letters)}.`;

function parseLine(line: string, {view: {phase, warningLetters}}: MatchSnapshot<View>): Result<Move> {
	if (phase === 'result') return ok({type: 'continue'});
	if (phase === 'naming') return ok({type: 'word', word: line});
	if (warningLetters.includes(line.toLowerCase()))
		return err('rare-word', `Careful: that would complete a rare word. To add it anyway, type /add ${line}.`);
	return ok({type: 'letter', letter: line});
}

function describeChange(snapshot: MatchSnapshot<View>, {view: previous}: MatchSnapshot<View>): TextLines {
	const {view, players, seat} = snapshot;
	const [loss] = view.losses.slice(previous.losses.length);
	if (loss) {
		return [
			joinSentences(
				formatLoss(loss, players),
				loss.cause === 'challenged' && `The word was ${loss.word?.toUpperCase()}.`,
				formatTargetWord(loss),
			),
			view.definition && `Meaning: ${view.definition}`,
			describeLives(snapshot),
		];
	}

	if (view.phase === 'naming' && previous.phase !== 'naming')
		return [view.challengerSeat !== seat && `${getPlayerName(players, view.challengerSeat)} challenged.`];
	if (view.letters === previous.letters || view.letters === '' || view.lastLetterSeat === seat) return [];
	const moveText = `${getPlayerName(players, view.lastLetterSeat)} added ${spellLetters(view.letters.slice(-1))}.`;
	return [joinSentences(moveText, view.letters.length > 1 && describeLetters(view))];
}

export const lineGame = defineLineGame(rules, {
	usage: 'Type a letter to add it, or a whole word when you are challenged.',
	parseLine,
	commands: {
		challenge: {help: 'makes the last player name a word', move: {type: 'challenge'}},
		concede: {help: 'gives in to a challenge', move: {type: 'concede'}},
		add: {help: 'LETTER adds it despite a warning', getMove: (letter): Move => ({type: 'letter', letter})},
	},
	describeBoard: snapshot => [describeLetters(snapshot.view), describeLives(snapshot)],
	describeChange,
	getPrompt(snapshot) {
		const {view} = snapshot;
		if (view.phase === 'result') return isOwnTurn(snapshot) ? 'Press Enter for the next round.' : '';
		if (!isOwnTurn(snapshot)) return formatTurnHeadline(snapshot, getTask(view));
		// A screen reader would pronounce the letters as a word.
		const namingTask = `name a word that begins with ${spellLetters(view.letters)}, or /concede.`;
		const task = view.phase === 'naming' ? namingTask : getTask(view).replace('challenge', '/challenge');
		return formatTurnHeadline(snapshot, task);
	},
	describeReview: props => [createTurnsVerdict(props, summarizeRound(props.view)).text],
});
