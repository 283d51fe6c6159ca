import type {GameDefinition} from '../../engine/game-definition.ts';
import {languageOption} from '../../engine/language-option.ts';
import {isStudyWord, maxStudyWordLength, missedListName} from '../../engine/learning.ts';

export const maxWordCount = 20;
/** How many times a missed word can come back in one round. */
export const maxRetryCount = 2;
export const roomSecondsPerWord = 60;
export const minRoomSeconds = 180;
const maxPlayers = 40;

export const spelling: GameDefinition = {
	id: 'spelling',
	title: 'Spelling',
	summary: 'Spell each word from its clue. The ones you miss come back until you know them.',
	picture: {tiles: ['PEOPLE', 'FRIEND', 'ISL___'], states: ['cccccc', 'ccppcc', 'ssseee']},
	instructions: [
		`Spell each word from its clue: type it in full, and press Enter. After a mistake you are told the letters that differ and type the word correctly, and it comes back later. A round has up to ${maxWordCount} words, and each one that is right first time scores.`,
		`You can ask for a word that you do not know, which counts as a miss. A word comes back up to ${maxRetryCount} times in a round. Capitals and sentence punctuation make no difference, but spaces, hyphens and apostrophes do. An entry with no clue uses its definition, or else is given briefly.`,
		`Words are scheduled across days: the better you know one, the later it is due, and due words come first. With no list, a round has the due words of all your lists, those you missed in other games, and then built-in ones. The list "${missedListName}" has only those that you last got wrong.`,
		`In a room everyone spells the same words at their own pace, with ${roomSecondsPerWord} seconds a word in all, and at least ${minRoomSeconds / 60} minutes. A host with their own list watches. Only a host who watches, or keeps the room's reports, sees who missed which word.`,
	],
	controls: 'Tab shows the word. Pick an accented letter with the arrows and Space or Enter, or click it.',
	describeLevels: () => ({
		easy: 'See the word until you type. Accents are forgiven.',
		medium: "The clue and the word's length. Accents count.",
		hard: 'The clue alone. Accents count.',
	}),
	options: [languageOption],
	score: {unit: 'words', singularUnit: 'word', best: 'highest'},
	lists: {
		describeRequirement: () => `a letter, and at most ${maxStudyWordLength} characters`,
		acceptsEntry: isStudyWord,
	},
	schedulesWords: true,
	getMaxPlayers: () => maxPlayers,
};
