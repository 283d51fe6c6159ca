import {useEffect, useState} from 'react';
import {type AppEnvironment, getToday} from '../environment.ts';

/** The monotonic clock stops while the computer sleeps, so one long timer could fire hours after midnight. */
const minuteMs = 60_000;

function getMsUntilMidnight({getDate}: AppEnvironment): number {
	const now = getDate();
	return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** Calls `getText` at the start of each minute, and renders the component again only if its result has changed. */
function useClockText(environment: AppEnvironment, getText: (environment: AppEnvironment) => string): string {
	const [, setText] = useState(() => getText(environment));
	useEffect(() => {
		let cancelCheck: () => void;
		function checkText(): void {
			setText(getText(environment));
			cancelCheck = environment.clock.schedule(getMsUntilMidnight(environment) % minuteMs || minuteMs, checkText);
		}
		checkText();
		return () => cancelCheck();
	}, [environment, getText]);
	return getText(environment);
}

function formatTimeUntilTomorrow(environment: AppEnvironment): string {
	const minutes = Math.ceil(getMsUntilMidnight(environment) / minuteMs);
	return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
}

/** The local date, as YYYY-MM-DD. */
export const useToday = (environment: AppEnvironment): string => useClockText(environment, getToday);

/** Such as "11 h 5 min". */
export const useTimeUntilTomorrow = (environment: AppEnvironment): string =>
	useClockText(environment, formatTimeUntilTomorrow);
