import type {Command, CommandCall} from '../../arguments/parser.ts';
import type {Result} from '../../utils/result.ts';
import type {AppEnvironment} from '../environment.ts';
import type {Route} from '../machine/events.ts';

/** `unusable-file` also covers a saved or built-in list that is missing or cannot be played. */
type RouteErrorCode = 'invalid-argument' | 'unusable-file';

export type RouteResult<Value = Route> = Result<Value, RouteErrorCode>;

/** A command that opens the app, locally or over SSH. */
export type AppCommand = Command & {
	createRoute(call: Omit<CommandCall<Command>, 'command'>, environment: AppEnvironment): RouteResult;
};

/** A name with a dot or a separator is reported as a missing file, not as an unknown name. */
export const isPathLike = (name: string): boolean => /[./\\]/.test(name);
