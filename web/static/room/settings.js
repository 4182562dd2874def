import { ApiError } from "../core/api.js";
import { h } from "../core/dom.js";
import { t as game } from "../game/strings.js";
import { clamp } from "../game/zoom.js";
import { choice } from "../ui/choice.js";
import { explain } from "../ui/errors.js";
import { icon, iconButton } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { t } from "./strings.js";

/** @import { Difficulty, Settings } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

/**
 * @param {Difficulty} value
 * @param {(value: Difficulty) => unknown} choose
 */
export function difficultyChoice(value, choose) {
  /** @type {Difficulty[]} */
  const values = ["EASY", "NORMAL", "HARD"];
  return choice({ label: t("difficulty"), values, value, choose, text: game, hint: t(value) });
}

/** @param {RoomStore} store */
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

/** @param {RoomStore} store */
function controls(store) {
  const { settings, phase, players } = store.room;
  const { piecesPerPlayer, turnSeconds, difficulty } = settings;
  const change = async (/** @type {Partial<Settings>} */ changed) => {
    try {
      await store.send("updateSettings", { settings: changed });
    } catch (error) {
      toast(explain(error), "error");
      store.changed();
    }
  };
  const typeSeconds = (/** @type {any} */ { target }) => {
    const seconds = Number(target.value.normalize("NFKC"));
    if (Number.isInteger(seconds) && seconds >= 5 && seconds <= 300) return change({ turnSeconds: seconds });
    target.value = turnSeconds;
    toast(explain(new ApiError("turnSeconds")), "error");
  };
  const step = (/** @type {number} */ by) => () => change({ turnSeconds: clamp(turnSeconds + by, 5, 300) });
  return [
    phase === "LOBBY" &&
      choice({
        label: t("piecesPerPlayer"),
        values: [3, 4, 5, 6, 8, 10],
        value: piecesPerPlayer,
        choose: (value) => change({ piecesPerPlayer: value }),
        hint: t("piecesTotal", { n: piecesPerPlayer * players.length }),
      }),
    h(
      "div.row.stepper",
      null,
      h("label.grow", { for: "turn-seconds" }, t("turnSeconds")),
      iconButton("minus", t("shorter"), step(-5)),
      h("input", { id: "turn-seconds", inputmode: "numeric", value: turnSeconds, onchange: typeSeconds }),
      iconButton("plus", t("longer"), step(5)),
    ),
    difficultyChoice(difficulty, (value) => change({ difficulty: value })),
  ];
}
