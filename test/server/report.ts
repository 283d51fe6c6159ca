/** Its time is 09:30 in the local time zone, so that snapshots do not depend on that zone. */
export const createReport = (overrides = {}) => ({
	id: 'first',
	at: new Date(2027, 0, 5, 9, 30).toISOString(),
	room: 'BCDF',
	game: 'hangman',
	level: 'easy',
	list: 'Week 3',
	players: [
		{name: 'Cy', score: 0, won: false, correct: [], missed: ['otter', 'necessary']},
		{name: 'Bob', score: 1, won: true, correct: ['otter'], missed: ['necessary']},
	],
	...overrides,
});
