import {foldWord} from '../../dictionary/language.ts';
import type {MatchSnapshot} from '../../engine/match-client.ts';
import {formatCount} from '../../utils/format.ts';
import {ok} from '../../utils/result.ts';
import {defineLineGame} from '../shared/line-game.ts';
import {describeSeats, joinSentences, spellLetters} from '../shared/speech.ts';
import {createTurnsVerdict, formatTurnHeadline, isOwnTurn} from '../shared/turns/messages.ts';
import {getLetterValue} from './constants.ts';
import {formatPlay, formatWordPoints, summarizeRound} from './messages.ts';
import {rules} from './rules.ts';
import type {View} from './types.ts';

function describeRack({view: {rack}, language}: MatchSnapshot<View>): string {
	const groups = Map.groupBy(rack, letter => getLetterValue(letter, language));
	return Array.from(
		groups,
		([value, letters]) => `For ${formatCount(value, 'point')}: ${spellLetters(letters.join(''))}.`,
	).join(' ');
}

const describeScores = ({view, players}: MatchSnapshot<View>): string => describeSeats('Scores', players, view.scores);

export const lineGame = defineLineGame(rules, {
	usage: 'Type a word with many of the letters. Each scores once, and other letters are allowed.',
	parseLine: word => ok({type: 'word', word}),
	commands: {
		pass: {help: 'skips your turn', move: {type: 'pass'}},
		worth: {
			help: 'WORD says its points without playing it',
			describe: (word, snapshot) => [`${formatWordPoints(foldWord(word, snapshot.language), snapshot)}.`],
		},
	},
	describeBoard(snapshot) {
		const {turns, plays} = snapshot.view;
		return [
			plays.length > 0 && describeScores(snapshot),
			`${formatCount(turns.remaining[turns.seat] ?? 0, 'turn')} left.`,
		];
	},
	describeChange: ({view, players}, previous) =>
		view.plays.slice(previous.view.plays.length).map(play => formatPlay(play, players)),
	getPrompt: snapshot =>
		joinSentences(formatTurnHeadline(snapshot, 'name a word.'), isOwnTurn(snapshot) && describeRack(snapshot)),
	describeReview: props => [createTurnsVerdict(props, summarizeRound(props)).text, describeScores(props)],
});
