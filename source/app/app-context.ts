import {createContext, use, useMemo} from 'react';
import type {AnyActorRef, SnapshotFrom} from 'xstate';
import {useExternalStore} from '../ui/hooks/use-external-store.ts';
import type {AppEnvironment} from './environment.ts';
import type {SendEvent} from './machine/events.ts';

export type AppContextValue = {
	environment: AppEnvironment;
	send: SendEvent;
	notice: string | undefined;
	isHelpOpen: boolean;
	/** True while a review ignores the keys that would dismiss it. */
	isInputCooldown: boolean;
};

export const AppContext = createContext<AppContextValue | undefined>(undefined);

/** Gives the app's own screens access to the machine. A game's screens get only props. */
export function useApp(): AppContextValue {
	const value = use(AppContext);
	if (!value) throw new Error('useApp was called outside AppContext');
	return value;
}

/** Also re-renders when `actor` finishes, and throws its error if it fails. */
export function useActorSnapshot<Actor extends AnyActorRef>(actor: Actor): SnapshotFrom<Actor> {
	const store = useMemo(
		() => ({
			getSnapshot: () => actor.getSnapshot(),
			subscribe: (listener: () => void) =>
				actor.subscribe({next: listener, error: listener, complete: listener}).unsubscribe,
		}),
		[actor],
	);
	const snapshot = useExternalStore(store);
	if (snapshot.status === 'error') throw snapshot.error;
	return snapshot;
}
