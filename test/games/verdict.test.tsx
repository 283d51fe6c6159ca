import {expect, test} from 'vitest';
import {createRandom} from '../../source/engine/random.ts';
import {createVerdict} from '../../source/games/shared/verdict.ts';
import {InputProvider} from '../../source/ui/input-router.tsx';
import {createTestEnvironment} from '../support/environment.ts';
import {startRound} from '../support/round.ts';
import {renderScreen} from '../support/screen.tsx';
import {configurations} from './configurations.ts';

const {getDictionary, builtInLists} = createTestEnvironment();
const dictionary = getDictionary('en');
const players = ['Ann', 'Bob', 'Cy'].map(name => ({name}));

test.for([
	[[true, false, false], 0, 'You won!'],
	[[true, false, false], 1, 'You lost: Ann won.'],
	[[true, false, false], undefined, 'Ann won!'],
	[[true, true, false], 1, 'You and Ann won!'],
	[[true, true, true], 2, 'You and 2 others won!'],
	[[false, false, false], 0, 'You lost.'],
	[[false, false], undefined, 'Ann and Bob lost.'],
	[[undefined, false], 0, 'Bob lost.'],
	[[undefined], 0, ''],
])('the verdict of %j for seat %s is "%s"', ([wins, seat, expected]) => {
	expect(createVerdict({outcomes: wins.map(won => ({won})), seat, players}).text).toBe(expected);
});

/** Each leaves the round either over or ready to be stopped. */
const endings = {
	stoppedAtOnce() {},
	stoppedAfterMove(round, {player, settings}) {
		const [seat] = round.getActiveSeats();
		const context = {...settings, seat, dictionary, builtInLists, random: createRandom('verdict')};
		const move = player.chooseMove(round.getView(seat), context);
		if (move) round.sendMove(move, seat);
	},
	timedOut(round) {
		while (!round.match.getResult() && round.clock.runNextTimer());
	},
	playedOut: (round, {player}) => round.playToEnd(player.chooseMove),
};

async function renderReview({ReviewScreen}, snapshot) {
	const app = await renderScreen(display => (
		<InputProvider display={display} onInput={() => {}}>
			<ReviewScreen {...snapshot} dictionary={dictionary} />
		</InputProvider>
	));
	return app.getScreen();
}

function getExpectedPattern({players}, outcomes, inRoom) {
	const humanCount = players.filter(({isComputer}) => !isComputer).length;
	const isNamed = !inRoom && humanCount > 1;
	// At a shared keyboard, the first outcome is the one that is stored.
	const seat = isNamed ? outcomes.findIndex(Boolean) : 0;
	const won = outcomes[seat]?.won;
	if (won === undefined) return /^(?!.*You (won|lost))/s;
	const subject = isNamed ? players[seat].name : 'You';
	if (won) return new RegExp(`${subject} (and [\\w ]+ )?won`);
	const winner = players[outcomes.findIndex(outcome => outcome?.won)];
	return new RegExp(isNamed && winner ? `${winner.name} won` : `${subject} (and [\\w ]+ )?lost`);
}

// Neither the level nor the language changes how an outcome is worded.
test.for(configurations.filter(({settings}) => settings.level === 'medium' && !settings.options.language))(
	'the review of $name agrees with the outcome, however the round ends',
	async configuration => {
		const {game, gameModule, settings} = configuration;
		let snapshot = {};
		for (const [name, endRound] of Object.entries(endings)) {
			const round = startRound(game, gameModule, settings);
			endRound(round, configuration);
			round.match.stop();
			snapshot = round.clients[0].getSnapshot();
			const expected = getExpectedPattern(round, round.getOutcomes(), settings.room);
			expect(await renderReview(gameModule, snapshot), name).toMatch(expected);
		}
		const uncountedReview = await renderReview(gameModule, {...snapshot, outcomes: undefined});
		expect(uncountedReview).not.toMatch(/(You|Computer|(Player|Friend) \d|others) (won|lost)|Number \d/i);
	},
);
