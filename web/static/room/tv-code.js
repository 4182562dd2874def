// Sending a room to the television that shows a code.

import { gql, mutate, REFUSAL } from "../core/api.js";
import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { CODE_FIELD } from "../ui/signin.js";
import { toast } from "../ui/toast.js";
import { t } from "./strings.js";

const SHOW_ON_TV = gql`mutation($roomId: ID!, $code: String!) {
  showOnTv(roomId: $roomId, code: $code) { ${REFUSAL} }
}`;

/**
 * A listener that sends a room to a television.
 * @param {string} roomId
 * @param {(control: any) => string} codeOf Gets the button or form.
 * @param {(control: any) => unknown} done Gets the same.
 */
export function sendToTv(roomId, codeOf, done) {
  const send = async (/** @type {HTMLElement} */ control) => {
    await mutate(SHOW_ON_TV, { roomId, code: codeOf(control) });
    toast(t("tvSent"));
    await done(control);
  };
  return action(send, { NOT_FOUND: t("tvWrongCode") });
}

/**
 * @param {import("../core/types.js").Room} room
 * @param {() => unknown} done
 */
export function tvCodeForm({ id, joinUrl }, done) {
  const field = h("input", { ...CODE_FIELD, required: true, "aria-label": t("tvCode"), placeholder: t("tvCode") });
  // A code works once, so it must not stay to be sent again.
  const sent = (/** @type {HTMLFormElement} */ form) => {
    form.reset();
    return done();
  };
  return h(
    "form.stack",
    { onsubmit: sendToTv(id, (form) => form.code.value, sent) },
    h("p", null, t("tvOpenThere", { address: `${new URL(joinUrl).host}/tv` })),
    h("div.row", null, field, h("button.primary", null, t("tvSend"))),
  );
}
