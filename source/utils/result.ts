/** An expected failure. Code branches on `code`; `message` is a sentence for the player. */
export type ResultError<Code extends string = string> = {code: Code; message: string};

export type Success<Value> = {ok: true; value: Value};
export type Failure<Code extends string = string> = {ok: false; error: ResultError<Code>};

/** The return type of every operation that can fail on a player's input. Only bugs throw. */
export type Result<Value = void, Code extends string = string> = Success<Value> | Failure<Code>;

export function ok(): Success<void>;
export function ok<Value>(value: Value): Success<Value>;
export function ok(value?: unknown): Success<unknown> {
	return {ok: true, value};
}

export function err<Code extends string>(code: Code, message: string): Failure<Code> {
	return {ok: false, error: {code, message}};
}

/** The message of a failed `result`, or undefined for a successful one. */
export function getErrorMessage(result: Result<unknown>): string | undefined {
	return result.ok ? undefined : result.error.message;
}

/** The exit code of a command that failed, locally or over SSH. */
export const getExitCode = ({code}: ResultError): number => (code === 'invalid-argument' ? 2 : 1);
