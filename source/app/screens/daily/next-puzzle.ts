import type {RoundConfig} from '../../../engine/round-config.ts';
import {findDailyResult} from '../../../engine/round-result.ts';
import type {Button} from '../../../ui/components/buttons.tsx';
import type {KeyBinding} from '../../../ui/keymap.ts';
import type {AppContextValue} from '../../app-context.ts';
import {createDailyRoute, findWaitingGame} from '../../daily.ts';
import {getToday} from '../../environment.ts';
import {createDailyPage} from '../../routing/daily-page.ts';

/** The way on from the finished puzzle of `config`: to the next that is waiting, or else to the summary of the day. */
export function createNextControls(
	{environment, send, isInputCooldown}: Pick<AppContextValue, 'environment' | 'send' | 'isInputCooldown'>,
	config: RoundConfig,
): {button: Button; binding: KeyBinding} {
	// A past puzzle leads to the others of its date, and one that was finished just after midnight to the new day's.
	const result = findDailyResult(environment.profile.results, config);
	const date = (result?.late && result.daily) || getToday(environment);
	const nextGame = findWaitingGame(environment, date, config.game);

	function openNext(): void {
		if (isInputCooldown) send({type: 'restartCooldown'});
		else
			send(nextGame ? createDailyRoute(nextGame, date, environment) : {type: 'openPage', page: createDailyPage(date)});
	}

	return {
		button: {label: nextGame ? `Next: ${nextGame.title}` : 'Summary', onPress: openNext},
		binding: {keys: ['n'], hint: ['n', nextGame ? 'next daily' : 'summary'], handler: openNext},
	};
}
