// The time played at a table, as the server counts it.

/** A longer gap between two moves is not counted. model/jigsaw_score.go has the same. */
const LONGEST_PAUSE_MS = 5 * 60_000;

/**
 * The time that a move made now would bring the table to. It is not running once the table has lain untouched for too long.
 * @param {{ playedMs: number, droppedAt: string }} table The time up to the last move, and when that was.
 * @param {number} now
 */
export function timePlayed({ playedMs, droppedAt }, now) {
  const gapMs = Math.max(0, now - Date.parse(droppedAt));
  const running = gapMs <= LONGEST_PAUSE_MS;
  return { ms: running ? playedMs + gapMs : playedMs, running };
}
