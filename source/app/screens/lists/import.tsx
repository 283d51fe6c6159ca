import {Box} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {List} from '../../../ui/components/list.tsx';
import {createErrorMessage, Message, type StatusMessage} from '../../../ui/components/message.tsx';
import {usePrompt} from '../../../ui/components/prompt.tsx';
import {useSelection} from '../../../ui/hooks/use-selection.ts';
import type {Keymap} from '../../../ui/keymap.ts';
import {ok} from '../../../utils/result.ts';
import {createDraft} from './draft.ts';
import {FieldBox} from './field.tsx';
import {formatTitle, requireValue, useLists} from './lists-context.ts';
import {maxProseWidth, Page, usePageArea} from './page.tsx';

const maxPathLength = 4096;
/** The errors that other reading options can resolve. */
const ambiguityCodes = ['too-many-columns', 'unclosed-quote', 'no-entries', 'unknown-sheet'];
const hint: StatusMessage = {
	text: 'Text, CSV, .xlsx, Markdown, JSON, KVTML, or an export from Anki or Quizlet.',
	tone: 'muted',
};

/** A path input above its completions. */
export function ImportScreen(): ReactNode {
	const {environment, list, path: initialPath, message, send, createBackBinding} = useLists();
	const files = requireValue(environment.files);
	const area = usePageArea(maxProseWidth);
	const {width, gap} = area;
	const height = area.height - 2 * gap - 6;
	const prompt = usePrompt({
		hintText: 'a path',
		maxLength: maxPathLength,
		movesCaret: true,
		initialText: initialPath,
		onType: resetSelection,
	});
	const inputPath = prompt.text.trim();
	const suggestions = useMemo(() => files.suggestPaths(inputPath), [files, inputPath]);
	const {index, select, binding} = useSelection(suggestions.length, {hintText: 'choose', pageSize: height});
	const selected = suggestions[index];

	function resetSelection(): void {
		select(0);
		if (message) send({type: 'update'});
	}

	function setPath(path: string): void {
		prompt.setText(path);
		resetSelection();
	}

	function openPath(path: string): void {
		if (path.endsWith('/') && path !== inputPath) {
			setPath(path);
			return;
		}
		const draft = createDraft({
			*parse(options) {
				const result = files.readList(path, options);
				yield;
				return result.ok ? ok({...result.value, ...result.value.list}) : result;
			},
		});
		if (!draft.error) send({type: 'parsed', path, draft});
		else if (ambiguityCodes.includes(draft.error.code)) send({type: 'chooseOptions', path, draft});
		else send({type: 'update', message: createErrorMessage(draft.error.message)});
	}

	// An exact file name takes precedence over a longer completion.
	const isExistingFile = index === 0 && !selected?.endsWith('/') && !inputPath.endsWith('/') && files.exists(inputPath);
	const keymap: Keymap = [
		binding,
		{
			keys: ['enter'],
			hint: ['Enter', 'open'],
			handler: () => openPath(isExistingFile ? inputPath : (selected ?? inputPath)),
		},
		{keys: ['tab'], hint: ['Tab', 'complete'], handler: () => setPath(selected ?? inputPath)},
		createBackBinding(inputPath !== initialPath && /[^/]$/.test(inputPath)),
		...prompt.keymap,
	];
	const label = `A word list file${width >= 70 ? ': choose it, type its path, or drop it here' : ''}`;
	return (
		<Page area={area} title={formatTitle(list, 'Import')} keymap={keymap}>
			<FieldBox field={{label, prompt}} width={width} hasFocus />
			<Box marginY={gap}>
				<List
					items={suggestions}
					index={index}
					width={width}
					height={height}
					onClick={row => openPath(suggestions[row] ?? inputPath)}
					formatItem={path => ({
						text: /[^/\\]*\/?$/.exec(path)?.[0] ?? '',
						tone: path.endsWith('/') ? 'accent' : undefined,
					})}
				/>
			</Box>
			<Message message={message ?? hint} rows={4} />
		</Page>
	);
}
