import {getLanguageKey} from '../../../engine/language-option.ts';
import type {Presence} from '../../../engine/presence.ts';
import {formatCount} from '../../../utils/format.ts';

/** `items` are examples of the `count` things that a section is about. `summary` stands for the whole section. */
export type PresenceSection = {label: string; count: number; items: string[]; emptyText: string; summary: string};

/** Who is online, the arena, the listed rooms, and today's leaders in `language`. */
export function createPresenceSections(presence: Presence, language: string | undefined): PresenceSection[] {
	const {online, arena, rooms} = presence;
	const leaders = presence.dailyLeaders.filter(leader => leader.language === getLanguageKey({language}));
	return [
		{label: 'Online', count: online.count, items: online.names, emptyText: 'nobody', summary: `${online.count} online`},
		{label: 'Arena', count: arena.count, items: arena.names, emptyText: 'empty', summary: `arena ${arena.count}`},
		{
			label: 'Rooms',
			count: rooms.length,
			items: rooms.map(({code, game}) => `${code} ${game}`),
			emptyText: 'none listed',
			summary: formatCount(rooms.length, 'room'),
		},
		{
			label: 'Leaders',
			count: leaders.length,
			items: leaders.map(({name, game}) => `${name} (${game})`),
			emptyText: 'none yet today',
			summary: leaders[0] ? `★ ${leaders[0].name}` : '',
		},
	];
}

/** The count of `section`, and its first `itemCount` items. */
export function joinItems({count, items, emptyText}: PresenceSection, itemCount = items.length): string {
	if (count === 0) return emptyText;
	if (itemCount === 0) return String(count);
	return `${count}: ${items.slice(0, itemCount).join(', ')}${count > itemCount ? '…' : ''}`;
}
