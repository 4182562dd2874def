/**
 * Keeps the screen on until `signal` aborts, where the browser allows: never on plain http.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  if (!("wakeLock" in navigator)) return;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let held = false;
  const request = async () => {
    if (document.hidden || held) return;
    held = true;
    // A phone that is saving its battery refuses.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    held = Boolean(lock);
    lock?.addEventListener("release", () => {
      held = false;
    });
    if (signal.aborted) lock?.release();
  };
  signal.addEventListener("abort", () => lock?.release());
  // The lock is lost whenever the page is hidden, and Safari grants one only after a tap.
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, request, { signal });
  request();
}
