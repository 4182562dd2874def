// What this browser can do about notifications, and the service worker that they need.

import { framed } from "../../core/credentials.js";
import { pref } from "../../core/prefs.js";
import { session } from "../../core/session.js";

const WORKER = "/static/ui/push/worker.js";

/** Not over plain HTTP, nor on iOS before 16.4 or outside an app on the home screen. */
export function canNotify() {
  return "Notification" in window && "serviceWorker" in navigator;
}

/** A page in another site's iframe may not ask for the permission. */
export function hasPush() {
  return canNotify() && "PushManager" in window && !framed;
}

/** Whether the viewer has turned push on in this browser, which the preference says by having their id. */
export function pushIsOn() {
  return hasPush() && Notification.permission === "granted" && pref("push") === session.viewer?.id;
}

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registering;

/** Android and iOS show a notification only through a service worker. */
export function worker() {
  registering ??= register().catch((error) => {
    registering = undefined;
    throw error;
  });
  return registering;
}

async function register() {
  // The page's Content-Security-Policy takes a script's address only from a Trusted Types policy.
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", { createScriptURL: () => WORKER });
  const registration = await navigator.serviceWorker.register(policy?.createScriptURL("") ?? WORKER);
  while (!registration.active) {
    const starting = registration.installing ?? registration.waiting;
    if (!starting) throw new Error("The service worker did not start.");
    await new Promise((resolve) => starting.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}
