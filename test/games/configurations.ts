import {getChoiceOptions} from '../../source/engine/options.ts';
import {levels} from '../../source/engine/rules.ts';
import {games, loadGameModule} from '../../source/games/index.ts';

/** Each level with the default options, and each other choice on medium. */
function listSettings(game, player, room: number | undefined) {
	// Polish has the largest alphabet, and Spanish a letter in the middle of A to Z. The others differ only in their words.
	const skippedChoices = {language: ['fr', 'de', 'pt', 'nl', ...(room ? ['es'] : [])], ...player.skippedChoices};
	const choiceSettings = getChoiceOptions(game.options, Boolean(room)).flatMap(({name, choices}) =>
		choices
			.slice(1)
			.filter(({value}) => !skippedChoices[name]?.includes(value))
			.map(({value}) => ({level: 'medium', options: {[name]: value}, room})),
	);
	return [...(room ? ['medium'] : levels).map(level => ({level, options: {}, room})), ...choiceSettings];
}

async function listConfigurations(game) {
	const gameModule = await loadGameModule(game);
	const player = await import(`./${game.id}/player.ts`);
	return [...listSettings(game, player, undefined), ...(game.getMaxPlayers ? listSettings(game, player, 3) : [])].map(
		settings => {
			const {level, options, room} = settings;
			const name = [game.id, level, ...Object.entries(options).flat(), room ? 'in a room' : ''].join(' ').trim();
			return {name, game, gameModule, player, settings};
		},
	);
}

/**
 * Every game with every level and option. A game's `player.ts` exports `chooseMove(view, context)`, a simulated player
 * that returns undefined to wait, and `invalidMoves`, which are illegal in every state. It may export `skippedChoices`, by
 * option name, for values that differ from another only in a number.
 */
export const configurations = (await Promise.all(games.map(listConfigurations))).flat();
