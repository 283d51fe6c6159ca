/** The first line of the error's message, with no stack trace. Kept apart so that `cli/main.ts` does not load Ink. */
export function formatCrashMessage(error: unknown): string {
	const message = error instanceof Error ? error.message : String(error);
	return `Wordcade stopped because of an error: ${message.replace(/\p{Cc}.*/su, '')}\n`;
}
