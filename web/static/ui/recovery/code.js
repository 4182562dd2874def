// Where a recovery code is offered: in the profile, beside a keepsake, and before a guest leaves their account.

import { gql, query, REFUSAL } from "../../core/api.js";
import { beforeChange } from "../../core/change.js";
import { element, h, render } from "../../core/dom.js";
import { pref, setPref } from "../../core/prefs.js";
import { oncePerScreen, screenSignal } from "../../core/router.js";
import { session } from "../../core/session.js";
import { action } from "../action.js";
import { dayOf, longDay } from "../dates.js";
import { openDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { codeEvents, showNewCode } from "./new-code.js";
import { t } from "./strings.js";

const CREATED_AT = gql`query { recoveryCodeCreatedAt }`;
const CREATE = gql`mutation($draft: String) { createRecoveryCode(draft: $draft) { ${REFUSAL} } }`;

/** @returns {Promise<string | null>} */
export async function createdAt() {
  return (await query(CREATED_AT)).recoveryCodeCreatedAt;
}

async function explainFirst() {
  const made = await createdAt();
  const date = made && longDay(dayOf(made));
  const make = () => showNewCode(CREATE, made ? t("replaced") : undefined);
  openDialog(t("title"), ({ close }) => [
    h("p", null, t("why")),
    date && h("p.note", null, t("have", { date })),
    h("button.primary", { onclick: action(() => make().then(close)) }, t(date ? "replace" : "make")),
  ]);
}

export function recoveryButton() {
  return session.viewer?.guest && h("button", { onclick: action(explainFirst) }, icon("again"), t("title"));
}

function firstCodeButton() {
  // Another device may have made a code since the button appeared, and that must not be replaced unasked.
  const accept = async () => ((await createdAt()) ? explainFirst() : showNewCode(CREATE));
  return h("button", { onclick: action(accept) }, t("make"));
}

/**
 * For every question that ends with a guest leaving their account: a warning if they have no code, until they make one.
 * @param {string} name The guest's.
 */
export async function noWayBackNote(name) {
  if (await createdAt()) return null;
  const warning = h("div.note.stack", null, h("p", null, t("noWayBack", { name })), firstCodeButton());
  const note = element("div", null, warning);
  codeEvents.addEventListener("made", () => render(note), { signal: screenSignal() });
  return note;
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
  const show = (/** @type {string | null} */ made) => {
    if (made) return;
    const buttons = [h("button.quiet", { onclick: decline }, t("decline")), firstCodeButton()];
    render(offer, h("div.note.stack", null, h("p", null, t("why")), h("div.buttons", null, buttons)));
    offer.hidden = false;
  };
  codeEvents.addEventListener("made", hide, { signal: screenSignal() });
  // If the server can't be asked, the offer waits for another visit.
  createdAt().then(show, hide);
  return offer;
}
