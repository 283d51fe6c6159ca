import type {MoveContext, MoveResult, Rules} from '../../engine/rules.ts';
import {err, ok} from '../../utils/result.ts';
import {sampleEvenly} from '../shared/sampling.ts';
import {advanceTurn, createTurnState, decrementRemaining, getRemainingSeats} from '../shared/turns/turn-state.ts';
import {chooseBotMove} from './bot.ts';
import {type Catalog, getCatalog} from './catalog.ts';
import {categories, parseCategory} from './categories.ts';
import {drawLetter, filterUnused, findNextLetter, getLikelyAnswers, getUsedAnswers} from './chain.ts';
import {maxAnswerLength, maxLives, turnSeconds} from './constants.ts';
import {normalizeLetters} from './spelling.ts';
import type {Action, Answer, Move, Puzzle, State, TurnResult, View} from './types.ts';

const maxUnusedAnswersShown = 8;

function isOver({turns, letter, isStopped}: State): boolean {
	return isStopped || letter === '' || getRemainingSeats(turns).length < 2;
}

/** The seats with the most lives. There can be several if every answer was used. */
function getWinners({turns: {remaining}, isStopped}: State): number[] {
	return isStopped ? [] : remaining.flatMap((lives, seat) => (lives === Math.max(...remaining) ? [seat] : []));
}

function getScores({config, chain}: State): number[] {
	return config.players.map((_, seat) => chain.filter(entry => entry.seat === seat && entry.type === 'answer').length);
}

function createTurnAction(state: State, result: TurnResult, context: MoveContext): Action {
	const catalog = getCatalog(state.category, context);
	const chain = [...state.chain, {...result, seat: state.turns.seat, letter: state.letter}];
	const nextLetter = result.type === 'answer' ? findNextLetter(catalog, result.answer, chain) : undefined;
	return {...result, nextLetter: nextLetter ?? drawLetter(catalog, chain, context.random)};
}

function resolveListedAnswer(state: State, {text, letters, name}: Answer, context: MoveContext): MoveResult<Action> {
	const {letter, chain} = state;
	if (!letters.startsWith(letter))
		return err(
			'rule-violation',
			`You need ${letter.toUpperCase()}, and "${text}" begins with ${letters[0]?.toUpperCase()}`,
		);
	const earlier = getUsedAnswers(chain).find(answer => answer.name === name);
	if (earlier) return err('duplicate', `Already named${earlier.text === text ? '' : `, as "${earlier.text}"`}`);
	return ok(createTurnAction(state, {type: 'answer', answer: {text, letters, name}}, context));
}

function resolveAnswer(state: State, typedText: string, context: MoveContext): MoveResult<Action> {
	const {category, letter, chain} = state;
	if (typedText.length > maxAnswerLength)
		return err('invalid-length', `Too long: an answer has at most ${maxAnswerLength} characters`);
	const typedLetters = normalizeLetters(typedText);
	if (typedLetters === '') return err('invalid-input', 'An answer needs some letters from A to Z');
	const catalog = getCatalog(category, context);
	const answer = catalog.findAnswer(typedText);
	if (answer) return resolveListedAnswer(state, answer, context);
	const nearMatches = catalog.findNearMatches(typedText).filter(({letters}) => letters.startsWith(letter));
	const [unusedMatch] = filterUnused(nearMatches, chain);
	if (unusedMatch) return ok({type: 'suggestion', suggestion: {typedText, text: unusedMatch.text}});
	if (nearMatches[0]) return err('duplicate', `If you meant "${nearMatches[0].text}", it has been named`);
	if (!typedLetters.startsWith(letter))
		return err('rule-violation', `Your answer must begin with ${letter.toUpperCase()}`);
	return err('unknown-word', `Not among the ${categories[category].plural} that I know. Try another`);
}

/** The list is alphabetical, so evenly spaced answers have different prefixes. */
function sampleUnusedAnswers({chain}: State, catalog: Catalog): string[][] {
	return chain.map(({letter}) =>
		sampleEvenly(getLikelyAnswers(catalog, letter, chain), maxUnusedAnswersShown).map(({text}) => text),
	);
}

export const rules: Rules<Puzzle, State, Move, Action, View> = {
	createPuzzle: ({options}, context) => ({
		firstLetter: drawLetter(getCatalog(parseCategory(options.category), context), [], context.random),
	}),
	createState: ({firstLetter}, config) => ({
		config,
		category: parseCategory(config.options.category),
		letter: firstLetter,
		turns: createTurnState(config, maxLives),
		chain: [],
		isStopped: false,
	}),
	getActiveSeats: state => (isOver(state) ? [] : [state.turns.seat]),
	resolveMove: (state, _seat, move, context) =>
		move.type === 'pass' ? ok(createTurnAction(state, move, context)) : resolveAnswer(state, move.text, context),
	applyAction(state, seat, action) {
		if (action.type === 'suggestion') return {...state, suggestion: action.suggestion};
		const {nextLetter, ...result} = action;
		return {
			...state,
			chain: [...state.chain, {...result, seat, letter: state.letter}],
			letter: nextLetter,
			suggestion: undefined,
			turns: advanceTurn(result.type === 'answer' ? state.turns : decrementRemaining(state.turns)),
		};
	},
	applyStop: state => ({...state, isStopped: true}),
	getPlayerView(state, seat, context) {
		const {category, turns, letter, chain} = state;
		const suggestion = seat === turns.seat ? state.suggestion : undefined;
		const reveal = isOver(state)
			? {isStopped: state.isStopped, unusedAnswers: sampleUnusedAnswers(state, getCatalog(category, context))}
			: undefined;
		return {category, turns, letter, chain, suggestion, scores: getScores(state), reveal};
	},
	getOutcomes: state => getScores(state).map((score, seat) => ({score, won: getWinners(state).includes(seat)})),
	getTimer: ({turns, config}) => ({seconds: turnSeconds[config.level], key: turns.turnIndex}),
	resolveTimeout: (state, context) => createTurnAction(state, {type: 'timeout'}, context),
	chooseBotMove,
};
