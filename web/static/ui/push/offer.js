// A small card that offers notifications, for a moment at which their use is plain.

import { beforeChange } from "../../core/change.js";
import { element, h, render } from "../../core/dom.js";
import { pref, setPref } from "../../core/prefs.js";
import { oncePerScreen } from "../../core/router.js";
import { action } from "../action.js";
import { icon } from "../icons.js";
import { explainPush, KINDS, readSettings, turnOn } from "./device.js";
import { openNotifications } from "./settings.js";
import { hourInWords, t } from "./strings.js";
import { hasPush, pushIsOn } from "./support.js";

const screensCard = oncePerScreen(() => (pushIsOn() || Notification.permission === "denied" ? undefined : makeCard()));

/** Nothing where the browser lacks push or blocks it, where it is on, and where it has been declined. */
export function pushOffer() {
  return hasPush() && pref("push-offer") !== "declined" ? screensCard() : undefined;
}

function makeCard() {
  const card = element("div.note.stack.push-offer", { "aria-live": "polite" });
  const line = (/** @type {string} */ text) => h("p.row", null, icon("bell"), h("b.grow", null, text));
  const remove = () => {
    beforeChange();
    card.remove();
  };
  const decline = () => {
    setPref("push-offer", "declined");
    remove();
  };
  const accept = async () => {
    try {
      showSettings(await turnOn(KINDS));
      card.querySelector("button")?.focus();
    } catch (error) {
      ask(explainPush(error));
    }
  };
  const change = async () => {
    const { signal } = await openNotifications();
    signal.addEventListener("abort", () => readSettings().then(showSettings, remove));
  };

  /** @param {string} question */
  function ask(question) {
    const buttons = [
      h("button", { onclick: decline }, t("decline")),
      h("button.sunny", { onclick: action(accept) }, t("accept")),
    ];
    render(card, line(question), h("div.buttons", null, buttons));
  }

  /** @param {import("./device.js").Settings} settings */
  function showSettings({ kinds, dailyHour }) {
    if (!pushIsOn() || !kinds.includes("DAILY")) return decline();
    const text = line(t("accepted", { hour: hourInWords(dailyHour) }));
    render(card, h("div.in-app", null, text, h("button.quiet", { onclick: action(change) }, t("change"))));
  }

  ask(t("offer"));
  return card;
}
