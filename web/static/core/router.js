import { element, loadStyles, render } from "./dom.js";
import { language } from "./i18n.js";
import { takePassphraseFromAddress } from "./passphrase.js";
import { loadSession, session } from "./session.js";

/**
 * @typedef {object} ScreenContext
 * @property {HTMLElement} root The screen's own element, to render into.
 * @property {string} param The path's last part: the ID of /room/ID. Empty where there is none.
 * @property {AbortSignal} signal Aborts when the screen is left.
 */
/**
 * A screen's module. What `show` throws is explained on an error page.
 * @typedef {{ show: (context: ScreenContext) => void | Promise<void>, styles?: string[] }} Screen
 */
/** @typedef {Record<string, () => Promise<Screen>>} Routes By the path's first part. */

// A messenger often takes what follows a link, such as a full stop or a bracket, for part of it.
const SENTENCE_END = /[^\w-]+$/;

/** @type {Routes} */
let routes = {};
/** @type {(root: HTMLElement, error: unknown) => void} */
let showFailure;
/** @type {AbortController | undefined} */
let current;

/**
 * @param {Routes} table
 * @param {typeof showFailure} onFailure
 */
export function startRouter(table, onFailure) {
  routes = table;
  showFailure = onFailure;
  addEventListener("popstate", refresh);
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || !hasScreen(link.pathname)) return;
    event.preventDefault();
    navigate(link.pathname + link.search);
  });
  refresh();
}

/**
 * @param {string} path
 * @param {{ replace?: boolean }} [options] `replace` keeps the present page out of the history.
 */
export function navigate(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  refresh();
}

/** @param {string} pathname */
export function hasScreen(pathname) {
  return Object.keys(routes).includes(pathname.split("/")[1]);
}

/** Aborts when the present screen is left. */
export function screenSignal() {
  return /** @type {AbortController} */ (current).signal;
}

/** Shows the present address afresh, as after a change of language or of member. */
export async function refresh() {
  const first = !current;
  current?.abort();
  current = new AbortController();
  const { signal } = current;
  const broughtPassphrase = takePassphraseFromAddress();
  const [, name, param = ""] = location.pathname.split("/");
  const root = element("div.screen", { tabindex: -1 });
  const mount = () => {
    document.documentElement.lang = language();
    setTitle();
    render(/** @type {HTMLElement} */ (document.getElementById("screen")), root);
    watchFilling(root, signal);
    scrollTo(0, 0);
    // Screen readers then start from the top of the new screen.
    if (!first) root.focus({ preventScroll: true });
  };
  try {
    // The login address leads back to the page, so whoever may need it asks for it on each one.
    const known = session.viewer && !broughtPassphrase && !(session.viewer.guest && session.server.loginUrl);
    const [screen] = await Promise.all([routes[name](), known || loadSession()]);
    await loadStyles(...(screen.styles ?? []));
    if (signal.aborted) return;
    mount();
    await screen.show({ root, param: decodeURIComponent(param).replace(SENTENCE_END, ""), signal });
  } catch (error) {
    if (signal.aborted) return;
    mount();
    showFailure(root, error);
  }
}

/**
 * Marks the page as `filled` while the screen has a child that fills the window. See base.css.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function watchFilling(root, signal) {
  const mark = () => document.documentElement.classList.toggle("filled", Boolean(root.querySelector(".fixed")));
  const observer = new MutationObserver(mark);
  observer.observe(root, { childList: true });
  signal.addEventListener("abort", () => observer.disconnect());
  mark();
}

/** @param {string} [title] */
export function setTitle(title) {
  const product = language() === "ko" ? "조각" : "Jogak";
  document.title = title ? `${title} · ${product}` : product;
}
