/**
 * Keeps the screen on until `signal` aborts, where the browser allows: never on plain http.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  const request = async () => {
    if (document.hidden) return;
    // A phone that is saving its battery refuses.
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  // The lock is lost whenever the page is hidden.
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
