/**
 * Keeps the screen on until `signal` aborts, where the browser allows: never on plain http.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  if (!("wakeLock" in navigator)) return;
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let locked = false;
  const request = async () => {
    if (document.hidden || locked) return;
    locked = true;
    // A phone that is saving its battery refuses.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    locked = Boolean(lock);
    lock?.addEventListener("release", () => {
      locked = false;
    });
    if (signal.aborted) lock?.release();
  };
  signal.addEventListener("abort", () => lock?.release());
  // The lock is lost whenever the page is hidden, and Safari grants one only after a tap.
  for (const type of ["visibilitychange", "pointerup"]) document.addEventListener(type, request, { signal });
  request();
}
