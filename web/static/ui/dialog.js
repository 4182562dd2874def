import { element, h, render } from "../core/dom.js";
import { screenSignal } from "../core/router.js";
import { iconButton } from "./icons.js";
import { t } from "./strings.js";
import { mountToasts } from "./toast.js";

/** @import { Child } from "../core/dom.js" */
/**
 * @typedef {object} Dialog
 * @property {HTMLDialogElement} element
 * @property {() => void} update Renders the body again.
 * @property {() => void} close
 * @property {AbortSignal} signal Aborts when the dialog closes.
 */

/**
 * Opens a modal dialog, a bottom sheet on phones. Leaving the screen closes it.
 * @param {string} title
 * @param {(dialog: Dialog) => Child} body
 * @param {string} [className]
 * @returns {Dialog}
 */
export function openDialog(title, body, className = "plain") {
  const frame = element("div.dialog-frame");
  const modal = /** @type {HTMLDialogElement} */ (element(`dialog.${className}`, { "aria-label": title }, frame));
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
      modal.close();
      modal.remove();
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
  modal.addEventListener("click", (event) => pressedBackdrop && event.target === modal && dialog.close());
  screenSignal().addEventListener("abort", dialog.close, { signal });
  dialog.update();
  document.body.append(modal);
  modal.showModal();
  mountToasts();
  return dialog;
}

/**
 * Asks before something that is hard to undo.
 * @param {{ title: string, text: string, confirm: string, danger?: boolean }} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, confirm, danger = false }) {
  return new Promise((resolve) => {
    const { signal } = openDialog(title, ({ close }) => {
      const agree = () => {
        resolve(true);
        close();
      };
      return [
        h("p", null, text),
        h(
          "div.buttons",
          null,
          h("button", { onclick: close }, t("cancel")),
          h(danger ? "button.danger" : "button.primary", { onclick: agree }, confirm),
        ),
      ];
    });
    signal.addEventListener("abort", () => resolve(false));
  });
}
