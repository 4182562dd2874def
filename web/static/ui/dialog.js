import { beforeChange } from "../core/change.js";
import { element, h, render } from "../core/dom.js";
import { screenSignal } from "../core/router.js";
import { iconButton } from "./icons.js";
import { showModal } from "./modal.js";
import { t } from "./strings.js";
import { mountToasts } from "./toast.js";

/** @import { Child } from "../core/dom.js" */
/**
 * @typedef {object} Dialog
 * @property {HTMLElement} element
 * @property {() => void} update Renders the body again.
 * @property {() => void} close
 * @property {AbortSignal} signal Aborts when the dialog closes.
 */

/**
 * Opens a modal dialog, a bottom sheet on phones. Leaving the screen closes it. A game's next phase does too. Two classes change that:
 * - `steady` stays through a phase. It is for something that is being typed, or a link that is being passed on.
 * - `lasting` stays until its own button or Escape closes it. It is for what can never be shown again.
 * @param {string} title
 * @param {(dialog: Dialog) => Child} body
 * @param {string} [className]
 * @returns {Dialog}
 */
export function openDialog(title, body, className = "plain") {
  const frame = element("div.dialog-frame");
  const modal = element(`dialog.${className}`, { "aria-label": title }, frame);
  const open = new AbortController();
  const { signal } = open;
  /** @type {Dialog} */
  const dialog = {
    element: modal,
    signal,
    update: () =>
      render(
        frame,
        h("div.dialog-head", null, h("h2", null, title), iconButton("close", t("close"), dialog.close)),
        h("div.dialog-body.stack", null, body(dialog)),
      ),
    close() {
      if (signal.aborted) return;
      beforeChange();
      removeModal();
      mountToasts();
      open.abort();
    },
  };
  modal.addEventListener("close", dialog.close, { signal });
  // Only the backdrop is outside the frame. A text selection that ends there is no press on it.
  let pressedBackdrop = false;
  modal.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === modal;
  });
  if (!modal.matches(".lasting")) {
    const hasWork = watchForWork(modal);
    modal.addEventListener(
      "click",
      ({ target }) => pressedBackdrop && target === modal && !hasWork() && dialog.close(),
    );
    screenSignal().addEventListener("abort", dialog.close, { signal });
  }
  dialog.update();
  beforeChange();
  const removeModal = showModal(modal, signal);
  mountToasts();
  return dialog;
}

/**
 * Returns a test for whether closing the dialog could lose something.
 * @param {HTMLElement} modal
 */
function watchForWork(modal) {
  const changed = new Set();
  modal.addEventListener("input", ({ target }) => changed.add(target));
  return () =>
    modal.querySelector("progress, [data-unsaved]") ||
    [...changed].some((field) => field.value && (field.form || modal.querySelector(".primary")));
}

/** For a screen whose room, game or album is gone. */
export function closeDialogs() {
  closeAll("dialog:not(.lasting)");
}

/** For a game's next phase, which nothing left over from the last one should hide. */
export function closePhaseDialogs() {
  closeAll("dialog:not(.lasting):not(.steady)");
}

/** @param {string} selector */
function closeAll(selector) {
  for (const dialog of document.querySelectorAll(selector)) dialog.dispatchEvent(new Event("close"));
}

/**
 * Asks before something that is hard to undo.
 * @param {{
 *   title: string, text: string, more?: import("../core/dom.js").Child, confirm: string, danger?: boolean,
 * }} question `more` goes between the text and the buttons.
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, more, confirm, danger = false }) {
  return new Promise((resolve) => {
    const { signal } = openDialog(title, ({ close }) => {
      const agree = () => {
        resolve(true);
        close();
      };
      return [
        h("p", null, text),
        more,
        h(
          "div.buttons.dialog-answers",
          null,
          h("button", { onclick: close }, t("cancel")),
          h(danger ? "button.danger" : "button.primary", { onclick: agree }, confirm),
        ),
      ];
    });
    signal.addEventListener("abort", () => resolve(false));
  });
}
