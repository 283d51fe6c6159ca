import type {ChoiceOption, OptionValues} from '../../engine/options.ts';
import type {Player} from '../../engine/rules.ts';

export const twoHumanPlayers: Player[] = [{name: 'Player 1'}, {name: 'Player 2'}];

export const opponentOption: ChoiceOption = {
	kind: 'choice',
	name: 'opponent',
	label: 'Opponent',
	help: 'Whom to play against',
	choices: [
		{value: 'computer', label: 'Computer', hint: 'You against the computer.'},
		{value: 'friend', label: 'Friend', hint: 'Two people take turns at this keyboard.'},
	],
	hasOwnRecords: true,
	only: 'outside a room',
};

export function getPlayersWithOpponent(options: OptionValues): Player[] {
	return options.opponent === 'friend' ? twoHumanPlayers : [{name: 'You'}, {name: 'Computer', isComputer: true}];
}
