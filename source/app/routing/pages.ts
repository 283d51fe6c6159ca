import type {Page} from '../environment.ts';

export const togetherPage: Page = {
	id: 'together',
	title: 'Play together',
	summary: 'Join the arena, or open a room and play your friends live over SSH.',
	logoText: 'FRIENDS',
	instructions: [
		'The arena is a public Boggle that is always running. You play at once, against whoever is there.',
		'A room is where friends on one server play each other live. One person opens it, and the others join with its four-letter code. It is private unless its host lists it, and the host can also approve each newcomer, or lock it.',
		'The host chooses the game, may add computer players, and starts each round. The room keeps a tally of wins, and between rounds the keys 1 to 5 send a reaction. Someone who comes late watches, and plays in the next round. There are no hints, and the clock never stops.',
		'If your connection drops, come back with the same key to get your seat back. If the host leaves, whoever has been there longest takes over.',
	],
	load: async () => (await import('../screens/room/together.tsx')).Together,
};

/** In the dashboard's order. */
export const pages: Page[] = [
	{
		id: 'lists',
		title: 'Word lists',
		summary: 'Play with your own words and clues: type them, or paste them from a spreadsheet. Or pick a theme.',
		logoText: 'LISTS',
		instructions: [
			'A list holds words or phrases, each with a clue if you like. Any game with a secret word or phrase can deal from it, and skips the entries that it cannot use.',
			'Every change is saved at once. The built-in lists cannot be changed, but a copy of one can.',
		],
		load: async () => (await import('../screens/lists/lists.tsx')).Lists,
	},
	{
		id: 'statistics',
		title: 'Statistics',
		summary: "Your rounds, wins, streaks and best scores, and today's results to share.",
		logoText: 'STATS',
		instructions: [
			'Choose a game to see its trend, its personal bests and its record on each level. Other rules, and rounds in a room, have records of their own once you have played them.',
			'The trend has a column for each recent score, on the level and rules that you played last. Streak is your wins in a row now, and Longest the most that you have had. Last ten ends with the latest round: ✓ is a win and · a loss, and in a game that is only scored, a taller bar is a higher score.',
			"The daily streak counts the days in a row with any daily puzzle, and the Daily column those with that game's. On the calendar, ✓ is a day with every puzzle played, and • a day with some. To copy today's results, choose Daily puzzles and press c.",
		],
		load: async () => (await import('../screens/statistics/statistics.tsx')).Statistics,
	},
	{
		id: 'settings',
		title: 'Settings',
		summary: 'The language of the words, colours, plain characters, motion and the mouse.',
		logoText: 'SETUP',
		instructions: ['A change takes effect at once, and is remembered.'],
		load: async () => (await import('../screens/settings/settings.tsx')).Settings,
	},
];
