import {mountLineView} from '../../app/line-mode/line-view.ts';
import type {AppActor} from '../../app/machine/app-actor.ts';
import {createLineTerminal} from '../../terminal/line-terminal.ts';
import {addListener} from '../../utils/events.ts';

/** Resolves to the exit code. */
export async function runView(actor: AppActor): Promise<number> {
	const {stdin, stdout} = process;
	const {promise, resolve, reject} = Promise.withResolvers<number>();
	const interrupt = (): void => resolve(130);
	const setRawMode = stdin.isTTY ? (isRaw: boolean) => stdin.setRawMode(isRaw) : undefined;
	const terminal = createLineTerminal({input: stdin, output: stdout, setRawMode, interrupt});
	using resources = new DisposableStack();
	// An input that is still open would keep the process running.
	resources.defer(() => stdin.destroy());
	resources.defer(addListener(process, 'SIGINT', interrupt));
	resources.defer(addListener(stdin, 'error', () => resolve(1)));
	resources.defer(mountLineView({actor, terminal, onQuit: () => resolve(0), onError: reject}));
	return await promise;
}
