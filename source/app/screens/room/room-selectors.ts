import {accessModes, getMaxBotCount, type RoomMembership, type RoomSnapshot} from '../../../engine/room.ts';
import {applyLanguage, createRoundConfig, type RoundConfig} from '../../../engine/round-config.ts';
import {levels} from '../../../engine/rules.ts';
import {type ChoiceSelector, createChoiceSelector} from '../../../ui/option-selector.ts';
import {capitalize} from '../../../utils/format.ts';
import type {AppEnvironment} from '../../environment.ts';
import {roomGames} from '../../routing/room-commands.ts';
import {createConfigSelectors, type ListChoices} from '../round/config-selectors.ts';

const accessHints = {
	private: 'Only those who have the code can join.',
	listed: 'Anyone on this server can see it and join.',
	approval: 'Anyone new waits until you let them in. A player with a key can come back.',
	locked: 'Nobody new can join. A player with a key can come back.',
};
/** Words, because line mode numbers the choices from 1. */
const botCountLabels = ['None', 'One', 'Two', 'Three', 'Four', 'Five'];

/** Empty for a game that has no bot. */
function createBotSelectors(membership: RoomMembership, {config, botCount}: RoomSnapshot): ChoiceSelector[] {
	const maxBotCount = getMaxBotCount(config, 1);
	if (maxBotCount === 0) return [];
	const choices = botCountLabels.slice(0, maxBotCount + 1).map((label, count) => ({
		label,
		isSelected: count === Math.min(botCount, maxBotCount),
		select: () => membership.updateSettings({botCount: count}),
	}));
	return [
		createChoiceSelector('Computers', choices, "They play at the room's level, and give up their seats to people."),
	];
}

/** The settings that the host chooses in the lobby. */
export function createRoomSelectors(
	membership: RoomMembership,
	room: RoomSnapshot,
	environment: AppEnvironment,
	listChoices: ListChoices,
): ChoiceSelector[] {
	const {config, access} = room;
	const {game, level, options, list} = config;
	const setConfig = (newConfig: RoundConfig): void => membership.updateSettings({config: newConfig});
	const language = options.language ?? environment.profile.getSettings().language;
	const levelDescriptions = game.describeLevels(options, list !== undefined);
	const gameChoices = roomGames.map(roomGame => ({
		label: roomGame.title,
		isSelected: roomGame === game,
		select: () => setConfig({...applyLanguage(createRoundConfig(roomGame, level, true), language), list}),
	}));
	const levelChoices = levels.map(value => ({
		label: capitalize(value),
		hint: levelDescriptions[value],
		isSelected: value === level,
		select: () => setConfig({...config, level: value}),
	}));
	const accessChoices = accessModes.map(value => ({
		label: capitalize(value),
		hint: accessHints[value],
		isSelected: value === access,
		select: () => membership.updateSettings({access: value}),
	}));
	return [
		createChoiceSelector('Game', gameChoices, game.summary),
		createChoiceSelector('Level', levelChoices),
		...createConfigSelectors(config, environment, listChoices, setConfig),
		...createBotSelectors(membership, room),
		createChoiceSelector('Room', accessChoices),
	];
}
