// Making a recovery code: from the profile, or when it is offered beside a keepsake.

import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { beforeChange } from "../../core/change.js";
import { element, h, render } from "../../core/dom.js";
import { pref, setPref } from "../../core/prefs.js";
import { oncePerScreen, screenSignal } from "../../core/router.js";
import { session } from "../../core/session.js";
import { action } from "../action.js";
import { dayOf, longDay } from "../dates.js";
import { openDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { qrCode, spacedCode } from "../link.js";
import { t } from "./strings.js";

const CREATED_AT = gql`query { recoveryCodeCreatedAt }`;
const CREATE = gql`mutation { createRecoveryCode { code qr ${REFUSAL} } }`;

/** Fires "made". */
const events = new EventTarget();

/** @returns {Promise<string | null>} */
export async function createdAt() {
  return (await query(CREATED_AT)).recoveryCodeCreatedAt;
}

async function makeCode() {
  showCode(await mutate(CREATE));
}

/**
 * @param {{ code: string, qr: string }} made
 * @param {string} [note]
 */
export function showCode({ code, qr }, note) {
  events.dispatchEvent(new Event("made"));
  openDialog(t("title"), () => [
    note && h("p.note", null, note),
    h("p", null, t("keepIt")),
    h("div.stack.centred", null, qrCode(qr), spacedCode(code)),
    h("a.button.primary", { href: qr, download: `Jogak ${t("title")}.png` }, icon("download"), t("save")),
    h("p.muted", null, t("useIt")),
  ]);
}

async function explainFirst() {
  const made = await createdAt();
  const date = made && longDay(dayOf(made));
  openDialog(t("title"), ({ close }) => [
    h("p", null, t("why")),
    date && h("p.note", null, t("have", { date })),
    h("button.primary", { onclick: action(() => makeCode().then(close)) }, t(date ? "replace" : "make")),
  ]);
}

export function recoveryButton() {
  return session.viewer?.guest && h("button", { onclick: action(explainFirst) }, icon("again"), t("title"));
}

/** A note that shows itself to a guest who has no code, until they make one or decline. */
export const recoveryOffer = oncePerScreen(makeOffer);

function makeOffer() {
  const declined = `recoveryDeclined.${session.viewer?.id}`;
  if (!session.viewer?.guest || pref(declined)) return null;
  const offer = element("div", { hidden: true });
  const hide = () => {
    beforeChange();
    offer.hidden = true;
  };
  const decline = () => {
    setPref(declined, "1");
    hide();
  };
  // Another device may have made a code since the note appeared, and that must not be replaced unasked.
  const accept = async () => ((await createdAt()) ? explainFirst() : makeCode());
  const show = (/** @type {string | null} */ made) => {
    if (made) return;
    const buttons = [
      h("button.quiet", { onclick: decline }, t("decline")),
      h("button", { onclick: action(accept) }, t("make")),
    ];
    render(offer, h("div.note.stack", null, h("p", null, t("why")), h("div.buttons", null, buttons)));
    offer.hidden = false;
  };
  events.addEventListener("made", hide, { signal: screenSignal() });
  // If the server can't be asked, the offer waits for another visit.
  createdAt().then(show, hide);
  return offer;
}
