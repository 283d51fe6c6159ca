import type {TextLines} from '../../games/shared/line-game.ts';
import {endSentence, joinSentences} from '../../games/shared/speech.ts';
import type {ChoiceSelector} from '../../ui/option-selector.ts';
import type {AppEnvironment} from '../environment.ts';
import type {SendEvent} from '../machine/events.ts';

/** A command that only some dialogs have. `help` follows its name in `/help`. */
export type DialogCommand = {help: string; run(argument: string): void};

/** Line mode's counterpart of a screen. */
export type Dialog = {
	/** What has changed since the last call. The first call introduces the dialog. */
	readNews(): TextLines;
	/** Everything that is current, for `/board`. */
	describe(): TextLines;
	handleLine(line: string): void;
	/** What to type, for `/help`. */
	usage: string;
	/** By name, without the slash. */
	commands?: Record<string, DialogCommand>;
	/** Whether the next piped `line` must wait. It is undefined at the end of the input. */
	isBusy?(line: string | undefined): boolean;
	isSecret?(): boolean;
};

export type DialogContext = {
	environment: AppEnvironment;
	send: SendEvent;
	onError(error: unknown): void;
	print(...lines: TextLines): void;
	/** Schedules a call of `readNews`. */
	refresh(): void;
	/** Replaces the current dialog until the machine shows another screen. */
	openDialog(createDialog: () => Dialog): void;
	/** `callback` runs when the current dialog is replaced. */
	defer(callback: () => void): void;
	/** True only for the first call with `key`, for text that is not worth hearing twice. */
	isFirstTime(key: string): boolean;
};

export type MenuItem = {label: string; select(): void} | {label: string; selector: ChoiceSelector};

type MenuOptions = {
	/** Printed before the items. Afterwards only a line that has changed is printed. */
	getHeading(): TextLines;
	getItems(): MenuItem[];
	/** Replaces the first reading of the whole menu. */
	introduction?: TextLines;
	/** Receives a line that names no item, and returns whether it has handled it. */
	handleOtherLine?(line: string): boolean;
};

/** Undefined unless `line` starts with a slash. */
export function parseCommand(line: string): {name: string; argument: string} | undefined {
	const [, name, argument = ''] = /^\/(\S*) ?(.*)$/.exec(line) ?? [];
	return name === undefined ? undefined : {name: name.toLowerCase(), argument};
}

/** Prints `lines`, and passes each typed line to `handleLine`. */
export function createTextDialog(lines: TextLines, handleLine: Dialog['handleLine']): Dialog {
	const unreadLines = [...lines];
	return {readNews: () => unreadLines.splice(0), describe: () => lines, handleLine, usage: joinSentences(...lines)};
}

/** A dialog that accepts no line yet. */
export function createBusyDialog(lines: TextLines = []): Dialog {
	return {...createTextDialog(lines, () => {}), isBusy: () => true};
}

export function createSelectorItem(selector: ChoiceSelector): MenuItem {
	return {label: `${selector.label}: ${selector.value}`, selector};
}

export function createBackItem({send}: DialogContext, label = 'Main menu'): MenuItem {
	return {label, select: () => send({type: 'openDashboard'})};
}

const formatItem = ({label}: {label: string}, index: number): string => endSentence(`${index + 1}. ${label}`);

const isSwitch = ({choices}: ChoiceSelector): boolean => choices.length <= 2;

/** `line` is an item's number or the first words of its label. */
function findItem<Item extends {label: string}>(items: Item[], line: string): Item | undefined {
	if (/^\d+$/.test(line)) return items[Number(line) - 1];
	const getWords = (text: string): string => `${text.toLowerCase().replace(/[-:.,]/g, ' ')} `;
	return items.find(({label}) => getWords(label).startsWith(getWords(line)));
}

/** Hints that differ only in the label do not help to choose, so they are omitted. */
function describeChoices({label, value, choices}: ChoiceSelector): TextLines {
	const hasDistinctHints = new Set(choices.map(({label, hint}) => hint?.replace(label, ''))).size > 1;
	return [
		`${label}. Choose one, or press Enter to keep ${value}.`,
		...choices.map((choice, index) => joinSentences(formatItem(choice, index), hasDistinctHints && choice.hint)),
	];
}

/** A numbered menu. Choosing a setting with two values switches it, and any other setting lists its values. */
export function createMenu(
	{print}: DialogContext,
	{getHeading, getItems, introduction, handleOtherLine}: MenuOptions,
): Dialog {
	const describeMenu = (): TextLines => [...getHeading(), ...getItems().map(formatItem)];
	const printRange = ({length}: unknown[]): void => print(`Type a number from 1 to ${length}, or /board for the list.`);
	let previousLines: TextLines | undefined;
	/** The label of the selector whose values are being offered. */
	let openLabel: string | undefined;
	/** The label of the selector that has just been set. */
	let changedLabel: string | undefined;

	/** Looked up for each line, because another player can change a room's settings meanwhile. */
	function findSelector(label: string | undefined): {selector: ChoiceSelector; line: string} | undefined {
		for (const [index, item] of getItems().entries())
			if ('selector' in item && item.selector.label === label) return {...item, line: formatItem(item, index)};
		return undefined;
	}

	function handleChoiceLine({label, choices}: ChoiceSelector, line: string): void {
		const choice = findItem(choices, line);
		if (!choice && line !== '') {
			printRange(choices);
			return;
		}

		[openLabel, changedLabel] = [undefined, label];
		if (!choice?.isSelected) choice?.select();
	}

	function handleItemLine(line: string): void {
		const items = getItems();
		const item = findItem(items, line);
		if (!item) {
			if (!handleOtherLine?.(line)) printRange(items);
		} else if ('select' in item) item.select();
		else if (!isSwitch(item.selector)) {
			openLabel = item.selector.label;
			print(...describeChoices(item.selector));
		} else {
			changedLabel = item.selector.label;
			item.selector.cycleValue(1);
		}
	}

	return {
		usage: 'Type the number or the name of an item.',
		describe() {
			const open = findSelector(openLabel);
			return open ? describeChoices(open.selector) : describeMenu();
		},
		readNews() {
			const lines = describeMenu();
			const changed = findSelector(changedLabel);
			const otherLines =
				previousLines && lines.filter(line => !previousLines?.includes(line) && line !== changed?.line);
			[previousLines, changedLabel] = [lines, undefined];
			if (!otherLines) return introduction ?? lines;
			return [
				changed && joinSentences(changed.line, isSwitch(changed.selector) && changed.selector.hint),
				...otherLines,
			];
		},
		handleLine(line) {
			const open = findSelector(openLabel);
			if (open) handleChoiceLine(open.selector, line);
			else handleItemLine(line);
		},
	};
}
