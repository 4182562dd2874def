// A new recovery code is shown first and put in force afterwards. So whichever request is lost, a code that its
// owner has seen still works.

import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { action } from "../action.js";
import { openDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { copyButton, qrCode, spacedCode } from "../link.js";
import { t as common } from "../strings.js";
import { t } from "./strings.js";

const DRAFT = gql`mutation { draftRecoveryCode { code qr draft ${REFUSAL} } }`;

/** Fires "made" when a new code is in force. */
export const codeEvents = new EventTarget();

/**
 * Resolves once the code is on show.
 * @param {import("../../core/api.js").Document} adopt The mutation that puts a `$draft` in force.
 * @param {string} [done] What to say once it has.
 * @param {string} [unsure] What else to say while it is not known whether it has.
 */
export async function showNewCode(adopt, done, unsure) {
  const { code, qr, draft } = await mutate(DRAFT);
  /** @type {import("../../core/dom.js").Child} */
  let status;
  const body = () => [
    status,
    h("p", null, t("keepIt")),
    h("div.stack.centred", null, qrCode(qr), spacedCode(code), copyButton(t("copyByHand"))),
    h("a.button.primary", { href: qr, download: `Jogak ${t("title")}.png` }, icon("download"), t("save")),
    h("p.muted", null, t("useIt")),
  ];
  const open = () => openDialog(t("title"), body, "plain.lasting");
  let dialog = open();

  const send = async () => {
    await mutate(adopt, { draft });
    status = done && h("p.note", { role: "status" }, done);
    dialog.update();
    codeEvents.dispatchEvent(new Event("made"));
  };
  send().catch(() => {
    const retry = h("button", { onclick: action(send) }, common("retry"));
    status = h(
      "div.note.stack",
      { role: "alert" },
      unsure && h("p", null, unsure),
      h("p", null, t("unconfirmed")),
      retry,
    );
    // Somebody who has already put the code away believes that it works.
    if (dialog.signal.aborted) dialog = open();
    dialog.update();
    dialog.element.querySelector(".note")?.scrollIntoView({ block: "nearest" });
  });
}
