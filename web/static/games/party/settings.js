import { h } from "../../core/dom.js";
import { complain } from "../../ui/action.js";
import { choice } from "../../ui/choice.js";
import { icon, iconButton } from "../../ui/icons.js";
import { clamp } from "../../ui/zoom.js";
import { t as game } from "./round-strings.js";
import { t } from "./strings.js";
import { SECONDS } from "./wishes.js";

/** @import { Difficulty, Settings } from "./types.js" */
/** @import { PartyStore } from "./store.js" */

/**
 * @param {Difficulty} value
 * @param {(value: Difficulty) => unknown} choose
 */
export function difficultyChoice(value, choose) {
  /** @type {Difficulty[]} */
  const values = ["EASY", "NORMAL", "HARD"];
  return choice({ label: t("difficulty"), values, value, choose, text: game, hint: t(value) });
}

/** @param {PartyStore} store */
export function settings(store) {
  const body = store.hosting ? controls(store) : summary(store.room.settings);
  return h("section.card.stack.settings", null, h("h2", null, icon("clock"), t("settings")), body);
}

/** @param {Settings} settings */
function summary({ piecesPerPlayer, turnSeconds, difficulty }) {
  const facts = [
    [t("piecesPerPlayer"), piecesPerPlayer],
    [t("turnSeconds"), turnSeconds],
    [t("difficulty"), game(difficulty)],
  ];
  const fact = (/** @type {(string | number)[]} */ [name, value]) =>
    h("div", null, h("dt.muted", null, name), h("dd", null, value));
  return [h("dl.facts", null, facts.map(fact)), h("p.muted", null, t(difficulty))];
}

/** @param {PartyStore} store */
function controls(store) {
  const { room, wishes } = store;
  const { phase, players } = room;
  const { piecesPerPlayer, difficulty } = wishes.settings;
  const change = (/** @type {Partial<Settings>} */ changed) => wishes.change(changed).catch(complain);
  return [
    phase === "LOBBY" &&
      choice({
        label: t("piecesPerPlayer"),
        values: [3, 4, 5, 6, 8, 10],
        value: piecesPerPlayer,
        choose: (value) => change({ piecesPerPlayer: value }),
        hint: t("piecesTotal", { n: piecesPerPlayer * players.length }),
      }),
    turnTime(store),
    difficultyChoice(difficulty, (value) => change({ difficulty: value })),
  ];
}

/** @param {PartyStore} store */
export function turnTime(store) {
  const { wishes } = store;
  const step = (/** @type {number} */ by) => () =>
    wishes
      .change({ turnSeconds: clamp(wishes.settings.turnSeconds + by, SECONDS.least, SECONDS.most) })
      .catch(complain);
  const secondsField = {
    id: "turn-seconds",
    inputmode: "numeric",
    value: wishes.typedSeconds ?? String(wishes.settings.turnSeconds),
    oninput: (/** @type {any} */ { target }) => {
      wishes.typedSeconds = target.value;
      store.changed();
    },
    onchange: () => wishes.saved().catch(complain),
  };
  return h(
    "div.row.stepper",
    null,
    h("label.grow", { for: "turn-seconds" }, t("turnSeconds")),
    iconButton("minus", t("shorter"), step(-5)),
    h("input", secondsField),
    iconButton("plus", t("longer"), step(5)),
  );
}
