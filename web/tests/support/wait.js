import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** How long a test waits for something that should happen at once, on a busy machine. */
export const PATIENCE_MS = 60_000;

const LOOK_EVERY_MS = 50;

/** Waits for something that gives no signal: looks until `look` returns something true, and returns that. */
export async function until(look, what) {
  for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(LOOK_EVERY_MS)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`Timed out waiting for ${what}`);
}
