// When a room expires. The first screen says it too, and must not have to load all of strings.js for that.

import { language, strings } from "../core/i18n.js";

const t = strings({
  until: ["Until {date}", "{date}까지"],
});

const WEEK_MS = 7 * 86_400_000;

/**
 * A day, with its hour if that is near and its year if it is not.
 * @param {string} time
 */
export function dateOf(time) {
  const date = new Date(time);
  const near = date.getTime() - Date.now() < WEEK_MS;
  return date.toLocaleString(language(), {
    month: "short",
    day: "numeric",
    ...(near ? { hour: "numeric", minute: "2-digit" } : { year: "numeric" }),
  });
}

/** @param {string} expiresAt */
export function untilText(expiresAt) {
  return t("until", { date: dateOf(expiresAt) });
}
