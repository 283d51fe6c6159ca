import {type Actor, createActor} from 'xstate';
import type {AppEnvironment} from '../environment.ts';
import {appMachine} from './app-machine.ts';
import type {Route, Screen} from './events.ts';

/** One player's running machine. It lives outside React, so that it can outlast a connection. */
export type AppActor = Actor<typeof appMachine>;

export function startAppActor(environment: AppEnvironment, route: Route): AppActor {
	return createActor(appMachine, {
		input: {environment, route},
		clock: {
			setTimeout: (callback, delayMs) => environment.clock.schedule(delayMs, callback),
			clearTimeout: cancel => cancel(),
		},
	}).start();
}

type Activity = {screenType: Screen['type']; gameId: string | undefined; roomCode: string | undefined};

/** What the player is doing. `gameId` is defined for a game outside a room, and `roomCode` inside one. */
export function getActivity(actor: AppActor): Activity {
	const {context, children} = actor.getSnapshot();
	return {
		screenType: context.screen.type,
		gameId: 'config' in context.route ? context.route.config.game.id : undefined,
		roomCode: children.room?.getSnapshot().context.membership.getSnapshot().code,
	};
}
