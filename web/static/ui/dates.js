// Days of the calendar, which the API writes as 2019-05-04. A day has no time zone, so it reads the same everywhere.

import { language } from "../core/i18n.js";

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDay(date, parts) {
  // An English reader gets their own country's order of day and month.
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();
  return new Date(`${date}T00:00:00Z`).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/**
 * The day on which a moment falls, by this device's time zone.
 * @param {string} time
 */
export function dayOf(time) {
  const moment = new Date(time);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * "May 4, 2019".
 * @param {string} date
 */
export function longDay(date) {
  return formatDay(date, { year: "numeric", month: "long", day: "numeric" });
}

/**
 * "May 4".
 * @param {string} date
 */
export function shortDay(date) {
  return formatDay(date, { month: "long", day: "numeric" });
}

/**
 * "May 2019".
 * @param {string} date Any day of the month.
 */
export function monthName(date) {
  return formatDay(date, { year: "numeric", month: "long" });
}
