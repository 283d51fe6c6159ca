import {ok} from '../../utils/result.ts';
import {defineLineGame} from '../shared/line-game.ts';
import {describeLives, joinSentences} from '../shared/speech.ts';
import {createTurnsVerdict, formatTurnHeadline} from '../shared/turns/messages.ts';
import {getUsedAnswers} from './chain.ts';
import {describeUnusedAnswers, formatSuggestion, getCaption, getTask, summarizeRound} from './messages.ts';
import {rules} from './rules.ts';

export const lineGame = defineLineGame(rules, {
	usage: 'Type an answer that begins with the last letter of the one before.',
	parseLine: (line, {view}) => ok({type: 'answer', text: line || (view.suggestion?.text ?? '')}),
	commands: {pass: {help: 'skips your turn, for a life', move: {type: 'pass'}}},
	describeBoard(snapshot) {
		const answers = getUsedAnswers(snapshot.view.chain).map(({text}) => text);
		return [answers.length > 0 && `Named so far: ${answers.join(', ')}.`, describeLives(snapshot)];
	},
	describeChange(snapshot, {view: previous}) {
		const {view, players, outcomes} = snapshot;
		if (view.suggestion) return [formatSuggestion(view.suggestion.text)];
		const entry = view.chain.slice(previous.chain.length).at(-1);
		if (!entry || outcomes) return [];
		return [joinSentences(getCaption(view, players).text, entry.type !== 'answer' && describeLives(snapshot))];
	},
	getPrompt: snapshot => formatTurnHeadline(snapshot, getTask(snapshot.view)),
	describeReview(props) {
		const {view, seat} = props;
		const missIndex = view.chain.findLastIndex(entry => entry.type !== 'answer' && entry.seat === seat);
		return [
			createTurnsVerdict(props, summarizeRound(view)).text,
			missIndex >= 0 && describeUnusedAnswers(view, missIndex),
		];
	},
});
