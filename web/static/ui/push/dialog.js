// The dialog in which notifications are turned on and off, and chosen.

import { h } from "../../core/dom.js";
import { action } from "../action.js";
import { openDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { explainPush, KINDS, readSettings, saveSettings, turnOff, turnOn } from "./device.js";
import { hourInWords, t } from "./strings.js";
import { hasPush, pushIsOn } from "./support.js";

/** @import { Kind, Settings } from "./device.js" */

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

export function openSettings() {
  if (!hasPush()) return openDialog(t("title"), () => h("p", null, t("homeScreen")));
  /** @type {Settings | undefined} As the server last gave them. */
  let saved;
  /** @type {Partial<Settings>} What has been chosen since, and is on its way. */
  let unsaved = {};
  let saving = Promise.resolve();
  let problem = "";

  /** @param {() => Promise<Settings>} work */
  async function attempt(work) {
    try {
      saved = await work();
      problem = "";
    } catch (error) {
      problem = explainPush(error);
    }
  }

  /**
   * The control that was pressed may be gone afterwards, so the focus goes to the first of the new ones.
   * @param {() => Promise<Settings>} work
   */
  const press = (work) =>
    action(async () => {
      await attempt(work);
      dialog.update();
      /** @type {HTMLElement | null} */ (
        dialog.element.querySelector(".dialog-body input, .dialog-body button")
      )?.focus();
    });

  /**
   * Shows a choice at once, and saves the choices in the order in which they were made.
   * @param {Partial<Settings>} change
   */
  function choose(change) {
    const chosen = { ...unsaved, ...change };
    unsaved = chosen;
    dialog.update();
    saving = saving.then(async () => {
      await attempt(() => saveSettings(chosen));
      if (unsaved === chosen) unsaved = {};
      dialog.update();
    });
  }

  /** @param {Settings} settings */
  function choices({ kinds, dailyHour }) {
    const box = (/** @type {Kind} */ kind) => {
      const checked = kinds.includes(kind);
      const onchange = () => choose({ kinds: checked ? kinds.filter((each) => each !== kind) : [...kinds, kind] });
      return h("label.check", { key: kind }, h("input", { type: "checkbox", checked, onchange }), t(kind));
    };
    const onchange = (/** @type {any} */ event) => choose({ dailyHour: Number(event.target.value) });
    const hours = HOURS.map((hour) => h("option", { value: hour }, hourInWords(hour)));
    return [
      h("div", { role: "group", "aria-label": t("tellMe") }, h("h3", null, t("tellMe")), KINDS.map(box)),
      kinds.includes("DAILY") && h("label.field", null, t("hour"), h("select", { value: dailyHour, onchange }, hours)),
      h("button.quiet", { onclick: press(() => saving.then(turnOff).then(readSettings)) }, t("turnOff")),
    ];
  }

  function body() {
    const alert = problem && h("p.note", { role: "alert" }, problem);
    if (!saved && problem) return [alert, h("button", { onclick: press(readSettings) }, t("retry"))];
    if (!saved) return h("div.stack.centred", null, h("span.spinner"));
    if (pushIsOn() && saved.endpoints.length) return [alert, choices({ ...saved, ...unsaved })];
    const blocked = Notification.permission === "denied" && h("p.note", null, t("blocked"));
    return [
      h("p", null, t("why")),
      alert || blocked,
      h("button.primary.big", { onclick: press(() => turnOn(KINDS)) }, icon("bell"), t("turnOn")),
    ];
  }

  const dialog = openDialog(t("title"), body);
  attempt(readSettings).then(dialog.update);
  return dialog;
}
