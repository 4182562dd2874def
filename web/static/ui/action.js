import { ApiError } from "../core/api.js";
import { explain } from "./errors.js";
import { toast } from "./toast.js";

/**
 * Makes a click, change or submit listener of work that may fail. The control looks busy meanwhile,
 * a second press is ignored, and a failure is explained in a toast.
 * @param {(control: any) => unknown} work Gets the button, field or form.
 * @param {Record<string, string>} [wording] As for `explain`.
 */
export function action(work, wording) {
  return async (/** @type {Event} */ event) => {
    const control = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "submit") event.preventDefault();
    if (event.type !== "change" && control.hasAttribute("aria-busy")) return;
    control.setAttribute("aria-busy", "true");
    try {
      await work(control);
    } catch (error) {
      complain(error, wording);
    } finally {
      control.removeAttribute("aria-busy");
    }
  };
}

/**
 * Explains a failure in a toast. What the player cancelled needs no explaining.
 * @param {unknown} error
 * @param {Record<string, string>} [wording] As for `explain`.
 */
export function complain(error, wording) {
  if (!(error instanceof ApiError && error.code === "CANCELLED")) toast(explain(error, wording), "error");
}
