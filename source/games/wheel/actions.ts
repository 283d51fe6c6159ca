import {countLetter, done, expose, extractLetters, maskPhrase} from '../shared/hidden-phrase/masking.ts';
import {getAlphabet, getBoardText} from '../shared/hidden-phrase/secret.ts';
import {minPrize, wedges} from './constants.ts';
import {
	type Action,
	getCurrentBalance,
	getCurrentPhrase,
	getLetterAvailability,
	isVowel,
	type PublicState,
	type State,
} from './state.ts';

/** The starting seat rotates with each phrase and with each round of a series. */
export function startPhrase({config, secrets}: Pick<State, 'config' | 'secrets'>, previous?: PublicState): PublicState {
	const {wins = [], wedgeIndex = 0, spinCount = 0} = previous ?? {};
	const phraseIndex = wins.length;
	const secret = secrets[phraseIndex] ?? {text: ''};
	const alphabet = getAlphabet(secret);
	return {
		phraseIndex,
		currentSeat: (config.roundIndex + phraseIndex) % config.players.length,
		phase: 'choosing',
		alphabet,
		maskedText: maskPhrase(getBoardText(secret), alphabet),
		guessedLetters: '',
		wrongSolutions: [],
		balances: config.players.map(() => 0),
		wins,
		wedgeIndex,
		spinCount,
		lastEvent: undefined,
	};
}

function passTurn(publicState: PublicState): PublicState {
	return {...publicState, phase: 'choosing', currentSeat: (publicState.currentSeat + 1) % publicState.balances.length};
}

function awardPrize(state: State, publicState: PublicState): PublicState {
	const win = {seat: publicState.currentSeat, prize: Math.max(minPrize, getCurrentBalance(publicState))};
	const wins = [...publicState.wins, win];
	return {
		...publicState,
		phase: wins.length < state.secrets.length ? 'solved' : 'over',
		maskedText: getCurrentPhrase(state),
		balances: publicState.balances.map(() => 0),
		wins,
		lastEvent: {type: 'solved', ...win},
	};
}

function applySpin({publicState}: State, wedgeIndex: number): PublicState {
	const {currentSeat: seat, spinCount, balances} = publicState;
	const next: PublicState = {...publicState, wedgeIndex, spinCount: spinCount + 1, lastEvent: {type: 'spin', seat}};
	if (wedges[wedgeIndex] === 'Bankrupt') return passTurn({...next, balances: balances.with(seat, 0)});
	return wedges[wedgeIndex] === 'Lose a turn' ? passTurn(next) : {...next, phase: 'calling'};
}

function applyLetter(state: State, letter: string): PublicState {
	const {publicState} = state;
	const {currentSeat: seat, guessedLetters, maskedText, alphabet, balances, wedgeIndex} = publicState;
	const phrase = getCurrentPhrase(state);
	const count = countLetter(letter, phrase, alphabet);
	const balanceChange = isVowel(letter, alphabet)
		? -getLetterAvailability(state).vowelPrice
		: count * Number(wedges[wedgeIndex]);
	const next: PublicState = {
		...publicState,
		phase: 'choosing',
		maskedText: expose(phrase, maskedText, letter, alphabet),
		guessedLetters: guessedLetters + letter,
		balances: balances.with(seat, getCurrentBalance(publicState) + balanceChange),
		lastEvent: {type: 'letter', seat, letter, count, balanceChange},
	};
	if (count === 0) return passTurn(next);
	return done(phrase, next.maskedText, alphabet) ? awardPrize(state, next) : next;
}

function applySolution(state: State, letters: string): PublicState {
	const {publicState} = state;
	if (letters === extractLetters(getCurrentPhrase(state), publicState.alphabet)) return awardPrize(state, publicState);
	const wrongSolutions = [...publicState.wrongSolutions, letters];
	return passTurn({...publicState, wrongSolutions, lastEvent: {type: 'wrong-solution', seat: publicState.currentSeat}});
}

function getNextPublicState(state: State, seat: number, action: Action): PublicState {
	switch (action.type) {
		case 'spin':
			return applySpin(state, action.wedgeIndex);
		case 'consonant':
		case 'vowel':
			return applyLetter(state, action.letter);
		case 'solve':
			return applySolution(state, action.letters);
		case 'next':
			return startPhrase(state, state.publicState);
		case 'skip':
			return passTurn({...state.publicState, lastEvent: {type: 'timeout', seat}});
	}
}

export function applyAction(state: State, seat: number, action: Action): State {
	return {
		...state,
		publicState: getNextPublicState(state, seat, action),
		consecutiveTimeouts: action.type === 'skip' ? state.consecutiveTimeouts + 1 : 0,
		actionCount: state.actionCount + 1,
	};
}
