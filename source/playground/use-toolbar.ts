import {type Button, type ButtonsState, useButtons} from '../ui/components/buttons.tsx';
import type {KeyBinding} from '../ui/keymap.ts';

/** Like `useButtons`, but a button keeps the focus when pressed, so that Step or Undo can be repeated. */
export function useToolbar(buttons: Button[]): ButtonsState {
	const state = useButtons(buttons);
	const focusedButton = state.focusedIndex === undefined ? undefined : buttons[state.focusedIndex];
	const pressBinding: KeyBinding | undefined = focusedButton && {
		keys: ['enter', 'space'],
		hint: ['Enter', 'press'],
		handler: focusedButton.onPress,
	};
	return {...state, keymap: [pressBinding, ...state.keymap], focusedKeymap: [pressBinding, ...state.focusedKeymap]};
}
