import {getLineModeServices} from '../../app/line-mode/services.ts';
import {startAppActor} from '../../app/machine/app-actor.ts';
import type {AppCommand, RouteResult} from '../../app/routing/app-command.ts';
import type {CommandCall} from '../../arguments/parser.ts';
import type {BuggleFiles} from '../../playground/buggles/config.ts';
import {prefersLineMode} from '../../terminal/terminal.ts';
import {ok} from '../../utils/result.ts';
import {createLocalEnvironment} from '../local-environment.ts';
import {reportError} from '../output.ts';

export async function runPlayCommand(
	{command, ...call}: CommandCall<AppCommand>,
	wordsDirectory: string,
	buggles?: BuggleFiles,
): Promise<number> {
	const localEnvironment = createLocalEnvironment(wordsDirectory, buggles);
	const {profile} = localEnvironment;
	const isPlain = call.isPlain ?? prefersLineMode(process.env, profile.getSettings().plain);
	const lineMode = isPlain ? (process.stdin.isTTY ? 'terminal' : 'pipe') : undefined;
	const environment = {...localEnvironment, ...getLineModeServices(profile, lineMode)};
	const route: RouteResult = command?.createRoute(call, environment) ?? ok({type: 'openDashboard'});
	if (!route.ok) return reportError(route.error);

	const {runView} = await (isPlain ? import('./play-lines.ts') : import('./play-screens.tsx'));
	const actor = startAppActor(environment, route.value);
	const exitCode = await runView(actor);
	if (actor.getSnapshot().status === 'active') actor.send({type: 'quit'});
	return exitCode;
}
