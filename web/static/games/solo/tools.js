import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { showHint } from "./hint.js";
import { keyButton } from "./keys.js";
import { RESET_SOLO } from "./operations.js";
import { changePhoto } from "./photo.js";
import { agreesToLose, ask } from "./questions.js";
import { setUpAnother } from "./setup.js";
import { t } from "./strings.js";

/** @import { SoloStore } from "./store.js" */

/** @param {SoloStore} store */
export function tools(store) {
  const { over, covered, loaded } = store;
  const { waiting } = store.game;
  const offTheClock = (/** @type {(store: SoloStore) => Promise<unknown>} */ work) => () =>
    store.pausing.whileStopped(() => work(store));
  /**
   * @param {string} letter
   * @param {import("../../ui/icons.js").IconName} picture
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
    tool(
      "S",
      stopped ? "play" : "pause",
      waiting ? "start" : covered ? "resume" : "pause",
      ({ pausing }) => (stopped ? pausing.resume() : pausing.pause()),
      over || (stopped && !loaded),
    ),
    tool("R", "again", "reset", offTheClock(reset)),
    tool("I", "photo", "photo", offTheClock(changePhoto)),
    h("button", { onclick: action(offTheClock(setUpAnother)) }, icon("pieces"), h("span", null, t("size"))),
    tool("Q", "leave", "quit", offTheClock(quit)),
  );
}

/** @param {SoloStore} store */
export async function reset(store) {
  if (await agreesToLose(store, "reset")) await store.send(RESET_SOLO);
}

/**
 * It always asks, since the photo goes with the game.
 * @param {SoloStore} store
 */
async function quit(store) {
  if (!(await ask("quit"))) return;
  await store.quit();
  navigate("/", { replace: true });
}
