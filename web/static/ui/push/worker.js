// The one service worker. It controls no page and caches nothing. It shows what the server pushes, and leads
// from any notification to its page, whose path is the notification's data. listen.js is the pages' side.

/** @typedef {{ focused: boolean, url: string, frameType: string, focus: () => Promise<unknown>, postMessage: Function }} OpenPage */

/** The client's types are a page's, which has neither. */
const { clients, registration } = /** @type {any} */ (self);
/** Firefox 91 takes no module as a worker, so this can't be the one in core/api.js. */
const gql = String.raw;

/** Short, since a browser lets a worker open a page only for a moment after the press. */
const ANSWER_WITHIN_MS = 300;
const DEVICE = gql`{ server { pushKey } pushSettings { endpoints } }`;
const SUBSCRIBE = gql`mutation($endpoint: String!, $p256dh: String!, $auth: String!) {
  subscribeToPush(endpoint: $endpoint, p256dh: $p256dh, auth: $auth) { userErrors { code reason message field } }
}`;

/**
 * Where a page is now. Its `url` can be the one that it was loaded at, so that is only for a page that is asleep.
 * @param {OpenPage} page
 * @returns {Promise<string>}
 */
function pathOf(page) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    page.postMessage("", [port2]);
    setTimeout(() => resolve(new URL(page.url).pathname), ANSWER_WITHIN_MS);
  });
}

/** @param {(page: OpenPage) => boolean} wanted */
async function openPages(wanted) {
  /** @type {OpenPage[]} */
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  return Promise.all(pages.filter(wanted).map(async (page) => ({ page, at: await pathOf(page) })));
}

/** @param {{ title: string, body: string, lang: string, tag: string, path: string, shownOn: string[] }} pushed */
async function show({ title, body, lang, tag, path, shownOn }) {
  const options = { body, lang, tag, data: path, icon: "/static/app/icon-192.png" };
  const inView = await openPages((page) => page.focused);
  if (!inView.some(({ at }) => shownOn.includes(at))) {
    return registration.showNotification(title, { ...options, renotify: true });
  }
  // Safari ends a subscription whose pushes show nothing.
  if (!(await registration.pushManager.getSubscription())?.endpoint.includes(".push.apple.com/")) return;
  await registration.showNotification(title, { ...options, silent: true });
  for (const shown of await registration.getNotifications({ tag })) shown.close();
}

/** @param {string} path */
async function lead(path) {
  const pages = await openPages((page) => page.frameType !== "nested");
  // Of several pages, none is taken from what it shows. Nor is a television's, or the playground.
  const only = pages.length === 1 && !/^\/(tv|watch|playground)\b/.test(pages[0].at) && pages[0];
  const chosen = pages.find(({ at }) => at === path) ?? only;
  if (!chosen) return clients.openWindow(path);
  chosen.page.postMessage(path);
  return chosen.page.focus();
}

/**
 * @param {string} query
 * @param {object} [variables]
 */
async function ask(query, variables) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("/graphql", { method: "POST", headers, body: JSON.stringify({ query, variables }) });
  return (await response.json()).data;
}

/** Gives the server the subscription that replaces one which the browser has dropped. If this fails, the next page does it. */
async function resubscribe() {
  const device = await ask(DEVICE);
  // Whoever is signed in now may never have asked.
  if (!device?.pushSettings.endpoints.length) return;
  const options = { userVisibleOnly: true, applicationServerKey: device.server.pushKey };
  const { endpoint, keys } = (await registration.pushManager.subscribe(options)).toJSON();
  await ask(SUBSCRIBE, { endpoint, ...keys });
}

addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));

addEventListener("pushsubscriptionchange", (/** @type {any} */ event) => event.waitUntil(resubscribe()));

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(lead(event.notification.data));
});
