import {Box} from 'ink';
import {type ReactNode, useEffect, useRef} from 'react';
import {Buttons, useButtons} from '../../../ui/components/buttons.tsx';
import {Lines} from '../../../ui/components/lines.tsx';
import {createErrorMessage, Message} from '../../../ui/components/message.tsx';
import {usePrompt} from '../../../ui/components/prompt.tsx';
import {createTiles, TilePhrase} from '../../../ui/components/tile-grid.tsx';
import {type Line, wrapLines} from '../../../ui/line.ts';
import {wrapText} from '../../../ui/text-layout.ts';
import {startTask} from '../../../utils/task.ts';
import {parseListCode} from '../../../word-lists/list-code.ts';
import {Form} from './form.tsx';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import {maxProseWidth, Page, usePageArea} from './page.tsx';

const maxTileHeight = 17;
const malformedCodeMessage = createErrorMessage('A code is ten consonants, such as BCDFG-HJKLM.');

/** Shows the code of the open list, which is shared. */
export function ShareScreen(): ReactNode {
	const {environment, list: openList, message, send, createBackBinding} = useLists();
	const list = requireValue(openList);
	const sharing = requireValue(environment.listSharing);
	const code = sharing.getCode(list.name) ?? '';
	const area = usePageArea();

	function withdrawList(): void {
		const withdrawn = sharing.withdrawList(list.name);
		if (withdrawn.ok) send({type: 'back', message: {text: `Withdrawn. ${code} no longer works.`, tone: 'good'}});
		else send({type: 'update', message: createErrorMessage(withdrawn.error.message)});
	}

	const confirmation = {
		text: `Withdraw ${code}? Copies that others have made stay theirs.`,
		confirmLabel: 'Withdraw',
		cancelLabel: 'Keep sharing',
		onConfirm: withdrawList,
	};
	const buttons = useButtons(
		[
			{label: 'Back', onPress: () => send({type: 'back'})},
			{label: 'Withdraw', onPress: () => send({type: 'openDialog', confirmation})},
		],
		0,
	);
	const textWidth = Math.min(area.width, maxProseWidth);
	const lines: Line[] = [
		...wrapLines({text: `${sharing.sshCommand} spelling --words ${code}`, bold: true}, area.width),
		'',
		...wrapText('Anyone with the code can play or copy this list, and sees your edits.', textWidth),
	];
	const tileHeight = Math.max(1, Math.min(maxTileHeight, area.height - lines.length - 5));
	return (
		<Page area={area} title={formatTitle(list, 'Shared')} keymap={[...buttons.keymap, createBackBinding()]} isCopyable>
			<Box flexDirection="column" alignItems="center" rowGap={1}>
				<TilePhrase tiles={createTiles(code.replace('-', ' '), 'selected')} area={{...area, height: tileHeight}} />
				<Lines lines={lines} width={area.width} align="center" />
				<Buttons {...buttons} />
			</Box>
			<Message message={message} rows={2} />
		</Page>
	);
}

/** Opens a shared list read-only, like a built-in one. */
export function EnterCodeScreen(): ReactNode {
	const {environment, send} = useLists();
	const prompt = usePrompt({hintText: 'a code', maxLength: 20, movesCaret: true});
	const sharing = requireValue(environment.listSharing);
	const cancelOpening = useRef<() => void>(undefined);
	useEffect(() => () => cancelOpening.current?.(), []);

	function openList(code: string): void {
		const found = sharing.findList(code);
		if (found.ok) send({type: 'open', list: {...found.value, isBuiltIn: true}});
		else send({type: 'update', message: createErrorMessage(found.error.message)});
	}

	function submitCode(): boolean {
		const code = parseListCode(prompt.text);
		cancelOpening.current?.();
		if (code) cancelOpening.current = startTask(sharing.preloadList(code), () => openList(code));
		else send({type: 'update', message: malformedCodeMessage});
		return false;
	}

	return (
		<Form
			subtitle="Shared list"
			description="Type the code that the list's owner gave you."
			fields={[{label: 'Code', prompt}]}
			submit={{label: 'Open', onPress: submitCode}}
			isDirty={false}
		/>
	);
}
