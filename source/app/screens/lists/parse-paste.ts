import {createErrorMessage, type StatusMessage} from '../../../ui/components/message.tsx';
import type {KeyBinding} from '../../../ui/keymap.ts';
import {err} from '../../../utils/result.ts';
import {maxInputBytes, maxInputMegabytes} from '../../../utils/text-file.ts';
import {parseListInSteps} from '../../../word-lists/parse-list.ts';
import {createDraft, type DraftList, type DraftSource} from './draft.ts';
import type {ListsEvent} from './machine.ts';
import {emptyBuffer, insertText, moveToLine, type TextBuffer} from './text-buffer.ts';

/** A longer paste is parsed in slices, so that it does not block a server's event loop. */
const maxSynchronousLength = 20_000;

const tooLargeFailure = err('too-large', `That is too much text: the limit is ${maxInputMegabytes} MB.`);

export const parsingMessage: StatusMessage = {text: 'Reading the list…', tone: 'muted'};

export function createPasteSource({lines}: TextBuffer): DraftSource {
	const text = lines.join('\n');
	return {
		isLong: text.length > maxSynchronousLength,
		*parse(options) {
			return Buffer.byteLength(text) > maxInputBytes ? tooLargeFailure : yield* parseListInSteps(text, options);
		},
	};
}

/** Returns the event that opens the preview, or one that shows the error and moves the caret to its line. */
export function createDraftEvent(buffer: TextBuffer, draft: DraftList): ListsEvent {
	if (!draft.error) return {type: 'parsed', buffer, draft};
	const errorLine = /^Line (\d+)/.exec(draft.error.message)?.[1];
	return {
		type: 'update',
		buffer: errorLine ? moveToLine(buffer, Number(errorLine) - 1) : buffer,
		message: createErrorMessage(draft.error.message),
	};
}

/** A long `buffer` is left for the paste screen to parse, which cancels that if the player edits it or leaves. */
export function parseBuffer(buffer: TextBuffer): ListsEvent {
	const draft = createDraft(createPasteSource(buffer));
	return draft.isPending
		? {type: 'update', buffer, parsingBuffer: buffer, message: parsingMessage}
		: createDraftEvent(buffer, draft);
}

/** A paste on a menu screen opens the preview directly. */
export function createPasteBinding(send: (event: ListsEvent) => void): KeyBinding {
	function handlePaste(text: string): void {
		send({type: 'paste'});
		send(parseBuffer(insertText(emptyBuffer, text)));
	}
	return {
		keys: ['paste'],
		hint: ['paste', 'preview a list from the clipboard'],
		isHelpOnly: true,
		handler: handlePaste,
	};
}
