import type {ChoiceOption, OptionValues} from '../../../engine/options.ts';

export const timeoutSeconds = {setSecret: 90, guess: 20, racePerSecret: 60};
export const firstSolverBonus = 2;

export function createModeOption(noun: string): ChoiceOption {
	return {
		kind: 'choice',
		name: 'mode',
		label: 'Mode',
		help: 'Guess in turn, or race each other',
		choices: [
			{value: 'turns', label: 'In turn', hint: `One sets the ${noun}, or a list does, and the others guess in turn.`},
			{value: 'race', label: 'Race', hint: `All get the same ${noun}s. A host with their own list watches.`},
		],
		hasOwnRecords: true,
		only: 'in a room',
	};
}

export const getMaxPlayers = ({mode}: OptionValues): number => (mode === 'race' ? 40 : 12);

export function formatRoomInstructions(noun: string, raceSecretCount: number): string {
	return [
		`In a room, one player has ${timeoutSeconds.setSecret} seconds to set a ${noun}. The others share the lives and guess in turn,`,
		`${timeoutSeconds.guess} seconds each, for a point per letter uncovered. In a race, all get the same ${raceSecretCount} ${noun}s,`,
		`their own lives and ${timeoutSeconds.racePerSecret} seconds a ${noun}; the first to solve one gets ${firstSolverBonus} points more.`,
		`A host who brings their own list does not race, but sees who missed which ${noun}.`,
	].join(' ');
}
