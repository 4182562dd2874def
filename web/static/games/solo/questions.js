import { h } from "../../core/dom.js";
import { openDialog } from "../../ui/dialog.js";
import { pressByKey, yesOrNo } from "./keys.js";
import { t } from "./strings.js";

/**
 * Resolves when a dialog closes.
 * @param {import("../../ui/dialog.js").Dialog} dialog
 */
export function closing({ signal }) {
  return new Promise((resolve) => signal.addEventListener("abort", resolve));
}

/**
 * Asks a question that `y` and `n` answer too.
 * @param {"reset" | "replace" | "quit"} what
 */
export async function ask(what) {
  let agreed = false;
  const dialog = openDialog(t(`${what}Title`), ({ close }) => {
    const agree = () => {
      agreed = true;
      close();
    };
    return [h("p", null, t(`${what}Text`)), yesOrNo(agree, close)];
  });
  dialog.element.addEventListener("keydown", (event) => {
    // Or the same press would go on to answer "play again?" behind the dialog.
    event.stopPropagation();
    pressByKey(dialog.element, event);
  });
  await closing(dialog);
  return agreed;
}

/**
 * Asks only when a half-done puzzle is at stake.
 * @param {import("./store.js").SoloStore} store
 * @param {"reset" | "replace"} what
 */
export async function agreesToLose(store, what) {
  return store.over || store.placedCount === 0 || ask(what);
}
