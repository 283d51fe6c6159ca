import {useState} from 'react';
import type {RoomSnapshot} from '../../../engine/room.ts';
import {createErrorMessage, type StatusMessage} from '../../../ui/components/message.tsx';
import type {Result} from '../../../utils/result.ts';

/** The message of the last result passed to `showResult`, if it failed and `room` has not changed since. */
export function useActionError(room: RoomSnapshot): {errorMessage?: StatusMessage; showResult(result: Result): void} {
	const [last, setLast] = useState<{room: RoomSnapshot; result: Result}>();
	return {
		errorMessage: last?.room === room && !last.result.ok ? createErrorMessage(last.result.error.message) : undefined,
		showResult: result => setLast({room, result}),
	};
}
