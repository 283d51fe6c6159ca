// Journal reducers call these for every record. `Temporal.PlainDate` is about nine times slower there, and throws on
// a hand-edited date such as 2027-02-31.

const dayMs = 86_400_000;

/** Days from 1970-01-01 to `date`, which is YYYY-MM-DD. */
export const getDayNumber = (date: string): number => Date.parse(date) / dayMs;

/** The date of `time` by the local calendar, as YYYY-MM-DD. */
export const getLocalDate = (time: Date): string =>
	new Temporal.PlainDate(time.getFullYear(), time.getMonth() + 1, time.getDate()).toString();

export const subtractDays = (date: string, days: number): string =>
	new Date((getDayNumber(date) - days) * dayMs).toISOString().slice(0, 10);

/** Whether `text` is YYYY-MM-DD and exists. `Date.parse` alone would turn 2027-02-31 into a day in March. */
export const isCalendarDate = (text: string): boolean =>
	/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
