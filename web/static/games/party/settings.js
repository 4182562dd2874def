import { h } from "../../core/dom.js";
import { builtInButton } from "../../room/photo.js";
import { playerList } from "../../room/players.js";
import { complain } from "../../ui/action.js";
import { choice } from "../../ui/choice.js";
import { icon, iconButton } from "../../ui/icons.js";
import { clamp } from "../../ui/zoom.js";
import { pileButton } from "./pile.js";
import { addComputerButton, playerOptions } from "./players.js";
import { t as game } from "./round-strings.js";
import { stepButtons } from "./steps.js";
import { t } from "./strings.js";
import { SECONDS } from "./wishes.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { LobbyPhoto } from "../../room/photo.js" */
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
export function settingsBrief(store) {
  const { piecesPerPlayer, turnSeconds, difficulty } = store.wishes.settings;
  return t("settingsBrief", { n: piecesPerPlayer, seconds: turnSeconds, difficulty: game(difficulty) });
}

/**
 * The lobby's one button for all that is not the photo, the people or Start.
 * @param {PartyStore} store
 * @param {LobbyPhoto} photo
 */
export function settingsButton(store, photo) {
  return h("button.settings", { onclick: () => openSettings(store, photo) }, icon("sliders"), t("settings"));
}

/**
 * @param {PartyStore} store
 * @param {LobbyPhoto} photo
 */
function openSettings(store, photo) {
  const { wishes } = store;
  const { signal } = store.dialog(t("settings"), ({ close }) => {
    const { hosting, room } = store;
    const arranging = hosting && store.seatsOpen;
    const part = (/** @type {string} */ title, /** @type {Child[]} */ ...content) =>
      h("section.stack.settings-part", null, h("h3", null, title), content);
    return [
      hosting ? controls(store) : summary(room.settings),
      part(
        t("people"),
        playerList(store, playerOptions(store)),
        hosting && h("p.muted", null, t("extraTimeTip")),
        arranging && room.players.length < 12 && addComputerButton(store),
      ),
      part(
        t("photos"),
        h("div.buttons", null, pileButton(store), arranging && !photo.busy && builtInButton(store, close)),
      ),
      arranging && part(t("oneByOne"), stepButtons(store, photo.busy)),
    ];
  });
  // A number that is still being typed counts. One that is refused must not hold up Start from out of sight.
  signal.addEventListener("abort", () => {
    if (wishes.typedSeconds !== undefined) wishes.saved().catch(complain);
    wishes.typedSeconds = undefined;
  });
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
