import { msUntil } from "../../core/clock.js";
import { t } from "./strings.js";

/** @import { Keepsake } from "../../core/types.js" */

const DAY_MS = 86_400_000;

/** @param {Keepsake} keepsake */
export function daysLeft({ expiresAt }) {
  // Less a minute, so that a slight error in the clock never makes a new keepsake's 30 days 31.
  return t("daysLeft", { n: Math.max(1, Math.ceil((msUntil(expiresAt) - 60_000) / DAY_MS)) });
}
