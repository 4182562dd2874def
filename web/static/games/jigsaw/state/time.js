// The time played at a table, as the server counts it.

/** A longer gap between two moves is not counted. model/jigsaw_score.go has the same. */
const LONGEST_PAUSE_MS = 5 * 60_000;

/**
 * The time that a move made now would bring the table to. It is not running once the table has lain untouched for too long.
 * @param {{ playedMs: number, droppedAt: string }} table The time up to the last move, and when that was.
 * @param {number} now
 * @param {number[]} [waitingAges] How long ago each move was made that is still waiting to be sent, oldest first.
 *   The server will count from when they were made.
 */
export function timePlayed({ playedMs, droppedAt }, now, waitingAges = []) {
  let time = { ms: playedMs, running: true };
  let lastAt = Date.parse(droppedAt);
  for (const age of [...waitingAges, 0]) {
    const gapMs = Math.max(0, now - age - lastAt);
    const running = gapMs <= LONGEST_PAUSE_MS;
    time = { ms: running ? time.ms + gapMs : time.ms, running };
    lastAt += gapMs;
  }
  return time;
}
