import {App} from '../../app/app.tsx';
import type {AppActor} from '../../app/machine/app-actor.ts';
import {runInLocalTerminal} from '../../terminal/local.ts';

/** Resolves to the exit code. */
export function runView(actor: AppActor): Promise<number> {
	return runInLocalTerminal((display, quit) => <App actor={actor} display={display} onQuit={quit} />);
}
