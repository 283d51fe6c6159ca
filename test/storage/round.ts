export const statsKey = {game: 'hangman', level: 'easy'};

export const createRoundResult = (overrides = {}) => ({
	...statsKey,
	at: '2027-01-05T09:00:00.000Z',
	seconds: 30,
	standing: 'ranked',
	...overrides,
});
