// The service worker behind turn-notice.js. It controls no page and caches nothing: it only leads
// from a notification back to its room, whose path is the notification's data.

/** The client's types are a page's, which has no `clients`. */
const { clients } = /** @type {any} */ (self);

/** @param {string} path */
async function showRoom(path) {
  /** @type {{ url: string, focus: () => Promise<unknown> }[]} */
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  // A page's `url` can be the one that it was loaded at, before it went on to the room.
  const page = pages.find(({ url }) => new URL(url).pathname === path) ?? (pages.length === 1 && pages[0]);
  return page ? page.focus() : clients.openWindow(path);
}

addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showRoom(event.notification.data));
});
