import type {ReactNode} from 'react';
import type {Presence} from '../../../engine/presence.ts';
import {Lines} from '../../../ui/components/lines.tsx';
import {useExternalStore} from '../../../ui/hooks/use-external-store.ts';
import {fitLine, type Line, measureLine} from '../../../ui/line.ts';
import type {ExternalStore} from '../../../utils/events.ts';
import {createPresenceSections, joinItems, type PresenceSection} from './presence.ts';

/** The indexes of the sections on each row, by the number of rows. One row has the summaries instead. */
const sectionIndexesByHeight: Record<number, number[][]> = {
	2: [
		[0, 2],
		[1, 3],
	],
	3: [[0], [1, 2], [3]],
	4: [[0], [1], [2], [3]],
};
export const labelWidth = 8;
const columnGap = 2;

/** The label, and as many whole items as fit in `width`. */
function formatSection(section: PresenceSection, width: number): Line {
	const texts = Array.from({length: section.items.length + 1}, (_, itemCount) => joinItems(section, itemCount));
	const text = texts.findLast(candidate => measureLine(candidate) <= width - labelWidth) ?? joinItems(section, 0);
	const label: Line = {text: section.label.toUpperCase().padEnd(labelWidth), tone: 'muted', bold: true};
	return [label, section.count > 0 ? text : {text, tone: 'muted'}];
}

function formatSections(sections: PresenceSection[], width: number, height: number): Line[] {
	const rows = sectionIndexesByHeight[height];
	if (!rows) return [{text: sections.flatMap(({summary}) => summary || []).join(' · '), tone: 'accent'}];
	return rows.map(indexes => {
		const columnWidth = Math.floor((width + columnGap) / indexes.length);
		return indexes.map((index, column) => {
			const line = formatSection(sections[index] as PresenceSection, columnWidth - columnGap);
			return column === indexes.length - 1 ? line : fitLine(line, columnWidth);
		});
	});
}

type PresencePanelProps = {store: ExternalStore<Presence>; language: string | undefined; width: number; height: number};

/** The only part of the dashboard that re-renders when another player arrives. */
export function PresencePanel({store, language, width, height}: PresencePanelProps): ReactNode {
	const sections = createPresenceSections(useExternalStore(store), language);
	return <Lines lines={formatSections(sections, width, height)} width={width} />;
}
