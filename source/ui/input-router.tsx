import {Box, type BoxProps, type DOMElement, measureElement} from 'ink';
import {
	createContext,
	type ReactNode,
	type RefObject,
	use,
	useLayoutEffect,
	useMemo,
	useRef,
	useState,
	useSyncExternalStore,
} from 'react';
import type {Display} from '../terminal/display.ts';
import type {Input} from '../terminal/input/keys.ts';
import {createPasteLimitFailure} from '../terminal/input/paste.ts';
import {type Cell, findBinding, getKeyPress, type KeyBinding, type Keymap} from './keymap.ts';

/** Each `cell` is relative to the top left corner of the box. That of a drag or a release may lie outside the box. */
type MouseHandlers = {
	/** The button was pressed inside the box. */
	onClick?: ((cell: Cell) => void) | undefined;
	/** After a press inside the box, the pointer moved to another cell. A fast drag skips cells. */
	onDrag?: ((cell: Cell) => void) | undefined;
	onRelease?: ((cell: Cell) => void) | undefined;
};

type BoxRef = RefObject<DOMElement | null>;

/** Routes keys to the current screen's `keymap`, and the mouse to the box where the button was pressed. */
type InputRouter = {
	display: Display;
	keymap: Keymap;
	mouseTargets: Map<BoxRef, MouseHandlers>;
	pressedBox?: BoxRef | undefined;
	setNotice(notice: string | undefined): void;
};

const InputRouterContext = createContext<InputRouter | undefined>(undefined);

/** Why the latest input was rejected. `Frame` shows it until the next input. */
export const InputNoticeContext = createContext<string | undefined>(undefined);

function useInputRouter(): InputRouter {
	const router = use(InputRouterContext);
	if (!router) throw new Error('useInputRouter must be called inside an InputProvider');
	return router;
}

function containsCell(box: BoxRef, {row, column}: Cell): boolean {
	if (!box.current) return false;
	const {x, y, width, height} = measureElement(box.current);
	return column >= x && column < x + width && row >= y && row < y + height;
}

function callMouseHandler({mouseTargets, pressedBox}: InputRouter, name: keyof MouseHandlers, cell: Cell): void {
	if (!pressedBox?.current) return;
	const {x, y} = measureElement(pressedBox.current);
	mouseTargets.get(pressedBox)?.[name]?.({row: cell.row - y, column: cell.column - x});
}

function dispatchInput(router: InputRouter, input: Input, onInput: (input: Input) => void): void {
	// These continue a click, so they must not dismiss a notice that the click caused.
	if (input.type === 'drag' || input.type === 'release') {
		callMouseHandler(router, input.type === 'drag' ? 'onDrag' : 'onRelease', input);
		return;
	}
	onInput(input);
	router.setNotice(input.type === 'rejectedPaste' ? input.message : undefined);
	if (input.type === 'click') {
		router.pressedBox = router.mouseTargets.keys().find(box => containsCell(box, input));
		callMouseHandler(router, 'onClick', input);
	} else if (input.type !== 'rejectedPaste') {
		const {triggers, value} = getKeyPress(input);
		findBinding(router.keymap, triggers)?.handler(value);
	}
}

/** An external store update is synchronous, so React renders each input before other sessions' pending updates. */
function InputDispatcher({router, onInput}: {router: InputRouter; onInput(input: Input): void}): null {
	const store = useMemo(() => {
		let inputCount = 0;
		const subscribe = (notify: () => void): (() => void) =>
			router.display.onInput(input => {
				dispatchInput(router, input, onInput);
				inputCount++;
				notify();
			});
		return {subscribe, getSnapshot: () => inputCount};
	}, [router, onInput]);
	useSyncExternalStore(store.subscribe, store.getSnapshot);
	return null;
}

type InputProviderProps = {
	display: Display;
	/** Called before each input but a drag or a release is dispatched. Must have a stable identity. */
	onInput(input: Input): void;
	/** While true, input stays queued for the screen that is loading. */
	isWaiting?: boolean;
	children: ReactNode;
};

export function InputProvider({display, onInput, isWaiting, children}: InputProviderProps): ReactNode {
	const [notice, setNotice] = useState<string>();
	const router = useMemo((): InputRouter => ({display, keymap: [], mouseTargets: new Map(), setNotice}), [display]);
	return (
		<InputRouterContext value={router}>
			<InputNoticeContext value={notice}>{children}</InputNoticeContext>
			{!isWaiting && <InputDispatcher router={router} onInput={onInput} />}
		</InputRouterContext>
	);
}

export function useDisplay(): Display {
	return useInputRouter().display;
}

/** Returns the function that tells the player why their input was rejected. */
export function useSetInputNotice(): (notice: string) => void {
	return useInputRouter().setNotice;
}

export function useKeymap(keymap: Keymap): void {
	const router = useInputRouter();
	useLayoutEffect(() => {
		router.keymap = keymap;
		return () => {
			router.keymap = [];
		};
	});
}

/**
 * For a field that takes one word after another: types the letters of a paste, with Enter between its words.
 * `typedText` is already in the field. The rest is dropped once the screen takes no paste, as when the round ends.
 */
export function useWordsPasteBinding(typedText: string, maxWordLength: number): KeyBinding {
	const router = useInputRouter();
	function typeWords(pastedText: string): void {
		const letters = pastedText
			.normalize()
			.replace(/[^\p{L}\s,]+/gu, '')
			.trimStart();
		const words = letters.split(/[\s,]+/).filter(Boolean);
		const keys = words.join('\n') + (letters.endsWith('\n') ? '\n' : '');
		const result = words.some((word, index) => word.length + (index === 0 ? typedText.length : 0) > maxWordLength)
			? createPasteLimitFailure(maxWordLength)
			: router.display.replayAsKeys(keys, () => findBinding(router.keymap, ['paste']) !== undefined);
		if (!result.ok) router.setNotice(result.error.message);
	}
	return {keys: ['paste'], handler: typeWords};
}

/** Returns the ref of the box whose mouse input goes to `handlers`. */
export function useMouseTarget({onClick, onDrag, onRelease}: MouseHandlers): BoxRef {
	const {mouseTargets} = useInputRouter();
	const box = useRef<DOMElement>(null);
	useLayoutEffect(() => {
		if (!onClick && !onDrag && !onRelease) return;
		mouseTargets.set(box, {onClick, onDrag, onRelease});
		return () => void mouseTargets.delete(box);
	}, [mouseTargets, onClick, onDrag, onRelease]);
	return box;
}

type ClickableProps = BoxProps & MouseHandlers & {children?: ReactNode};

export function Clickable({onClick, onDrag, onRelease, ...props}: ClickableProps): ReactNode {
	return <Box ref={useMouseTarget({onClick, onDrag, onRelease})} {...props} />;
}
