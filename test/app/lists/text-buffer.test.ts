import * as fc from 'fast-check';
import {expect, test} from 'vitest';
import {deleteCharacter, emptyBuffer, insertText, moveCaret} from '../../../source/app/screens/lists/text-buffer.ts';

test('the text buffer behaves like a single string with a caret', () => {
	const action = fc.constantFrom('a', '\t', '\n', '😀', 'b\nc', 'left', 'right', 'backspace', 'delete');
	fc.assert(
		fc.property(fc.array(action, {maxLength: 30}), actions => {
			let buffer = emptyBuffer;
			const [before, after] = [[], []];
			const editsByKey = {
				left: [moveCaret, -1, () => after.unshift(...before.splice(-1))],
				right: [moveCaret, 1, () => before.push(...after.splice(0, 1))],
				backspace: [deleteCharacter, -1, () => before.pop()],
				delete: [deleteCharacter, 1, () => after.shift()],
			};
			for (const text of actions) {
				const [applyEdit, argument, updateModel] = editsByKey[text] ?? [insertText, text, () => before.push(...text)];
				buffer = applyEdit(buffer, argument);
				updateModel();
			}
			expect(insertText(buffer, '|').lines.join('\n')).toBe([...before, '|', ...after].join(''));
		}),
		{seed: 1},
	);
});
