import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { ask, keyButton } from "./keys.js";
import { openPhotoChoice, openSetup } from "./setup.js";
import { t } from "./strings.js";

/** @import { SoloStore } from "./store.js" */

/** @param {SoloStore} store */
export function tools(store) {
  const { over, covered, waiting } = store;
  /**
   * @param {string} letter
   * @param {import("../ui/icons.js").IconName} picture
   * @param {Parameters<typeof t>[0]} name
   * @param {(store: SoloStore) => unknown} work
   */
  const tool = (letter, picture, name, work, disabled = false) =>
    keyButton(
      "button",
      letter,
      { disabled, onclick: action(() => work(store)) },
      icon(picture),
      h("span", null, t(name)),
    );
  const stopped = covered || waiting;
  return h(
    "nav.solo-tools",
    { "aria-label": t("tools") },
    tool("H", "eye", "hint", showHint, covered),
    tool("S", stopped ? "play" : "pause", waiting ? "start" : covered ? "resume" : "pause", togglePause, over),
    tool("R", "again", "reset", reset),
    tool("I", "photo", "photo", openPhotoChoice),
    h("button", { onclick: action(() => openSetup(store)) }, icon("pieces"), h("span", null, t("size"))),
    tool("Q", "leave", "quit", quit),
  );
}

/** @param {SoloStore} store */
export function togglePause(store) {
  return store.send(store.game.status === "PAUSED" ? "resumeSolo" : "pauseSolo");
}

/**
 * One stray key should not cost a half-done puzzle.
 * @param {SoloStore} store
 * @param {"reset" | "quit"} what
 */
function agreesTo(store, what) {
  return store.over || store.placedCount === 0 || ask(t(`${what}Title`), t(`${what}Text`));
}

/** @param {SoloStore} store */
export async function reset(store) {
  if (await agreesTo(store, "reset")) await store.send("resetSolo");
}

/** @param {SoloStore} store */
export async function quit(store) {
  if (!(await agreesTo(store, "quit"))) return;
  await store.quit();
  navigate("/", { replace: true });
}

/** @param {SoloStore} store */
function showHint(store) {
  const { photo, status } = store.game;
  const { element, close, signal } = openDialog(
    t("original"),
    () => [h("img.print", { src: photo.url, alt: t("original") }), h("p.muted", null, t("hintHelp"))],
    "wide.solo-hint",
  );
  element.addEventListener("click", close);
  /** @param {KeyboardEvent} event */
  const closeByKey = (event) => {
    // The key is spent on closing, and does nothing in the game.
    event.stopPropagation();
    if (!event.ctrlKey && !event.metaKey && !event.altKey) event.preventDefault();
    if (!event.repeat) close();
  };
  addEventListener("keydown", closeByKey, { signal, capture: true });
  store.addEventListener("change", () => store.game.status !== status && close(), { signal });
}
