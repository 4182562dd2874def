import { strings } from "../core/i18n.js";

const t = strings({
  hours: ["{n|hour|hours}", "{n}시간"],
  minutes: ["{n|minute|minutes}", "{n}분"],
  seconds: ["{n|second|seconds}", "{n}초"],
});

/**
 * The nearest whole seconds, but never 0 for a time that has begun.
 * @param {number} ms
 */
export function secondsOf(ms) {
  return ms && Math.max(1, Math.round(ms / 1000));
}

/** @param {number} total Whole seconds. */
function split(total) {
  return { hours: Math.floor(total / 3600), minutes: Math.floor(total / 60) % 60, seconds: total % 60 };
}

/**
 * As a clock shows it: "3:05", "1:00:00".
 * @param {number} total Whole seconds.
 */
export function inDigits(total) {
  const { hours, minutes, seconds } = split(total);
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return hours ? `${hours}:${pad(minutes)}:${pad(seconds)}` : `${minutes}:${pad(seconds)}`;
}

/**
 * As it is said: "3 minutes 5 seconds".
 * @param {number} total Whole seconds.
 */
export function inWords(total) {
  const parts = split(total);
  const units = /** @type {const} */ (["hours", "minutes", "seconds"]).filter((unit) => parts[unit]);
  return units.map((unit) => t(unit, { n: parts[unit] })).join(" ") || t("seconds", { n: 0 });
}
