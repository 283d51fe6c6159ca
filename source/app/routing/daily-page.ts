import type {Page} from '../environment.ts';

const instructions = [
	'A daily puzzle is the same for everyone on the same date, and counts once. Finishing one a day builds a streak.',
	'The calendar marks a day with a tick if you finished all of its puzzles, and with a dot if you finished some. You can play any past puzzle, but it adds nothing to a streak or a leaderboard.',
	'c asks your terminal to copy your results, over SSH too. Some terminals refuse, so the text stays on screen for you to select.',
];

/** Opens on the summary of `summaryDate`, or else on the calendar. */
export function createDailyPage(summaryDate?: string): Page {
	return {
		id: 'daily',
		title: 'Daily puzzles',
		summary: "Today's puzzles, your results to share, and a calendar of the days that you missed.",
		logoText: 'TODAY',
		date: summaryDate,
		instructions,
		load: async () => (await import('../screens/daily/calendar-page.tsx')).createCalendarPage(summaryDate),
	};
}
