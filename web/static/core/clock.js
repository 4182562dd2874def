// The server's time, carried forward by the monotonic clock: the phone's own date is never read.

let offsetMs = 0;
let best = { tripMs: Infinity, at: 0 };

/** The server's time, in milliseconds since 1970. */
export function serverNow() {
  return performance.now() + offsetMs;
}

/**
 * Takes a reading of the server's clock.
 * @param {string} serverTime
 * @param {number} askedAt `performance.now()` when the question left.
 */
export function syncClock(serverTime, askedAt) {
  const at = performance.now();
  const tripMs = at - askedAt;
  const reading = Date.parse(serverTime) + tripMs / 2 - at;
  // The quickest trip is the most exact. But the monotonic clock stands still while a phone sleeps,
  // so a reading also wins when the two trips cannot explain the difference.
  const drifted = Math.abs(reading - offsetMs) > (tripMs + best.tripMs) / 2;
  if (tripMs <= best.tripMs || drifted || at - best.at > 60_000) {
    offsetMs = reading;
    best = { tripMs, at };
  }
}

/**
 * The milliseconds until a server instant, or 0 once it has passed.
 * @param {string} time
 */
export function msUntil(time) {
  return Math.max(0, Date.parse(time) - serverNow());
}
