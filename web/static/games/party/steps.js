// Cut, deal and draw: the three moments that everyone shares before a round.

import { h } from "../../core/dom.js";
import { avatar } from "../../room/player.js";
import { t as shared } from "../../room/strings.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { openCallIn } from "./latecomers.js";
import { CUT_PUZZLE, DEAL_PIECES, DRAW_ORDER, RETURN_TO_LOBBY, START_ROUND } from "./operations.js";
import { t } from "./strings.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { PartyStore } from "./store.js" */

const STEPS = /** @type {const} */ ([
  { name: "cut", picture: "cut", step: CUT_PUZZLE, from: "LOBBY" },
  { name: "deal", picture: "cards", step: DEAL_PIECES, from: "CUT" },
  { name: "draw", picture: "dice", step: DRAW_ORDER, from: "DEALT" },
]);

/**
 * The bar at the foot of the lobby: Start, or what it waits for.
 * @param {PartyStore} store
 * @param {boolean} uploading
 * @param {Child} settingsButton
 */
export function steps(store, uploading, settingsButton) {
  const { phase, players, host, photoTooSmall } = store.room;
  /** @type {(above: Child, beside: Child) => Child} */
  const bar = (above, beside) => h("section.card.steps", { "aria-label": t("steps") }, above, settingsButton, beside);
  const waiting = (/** @type {string} */ text) => h("p.waiting", null, text);
  if (!store.hosting) return bar(null, waiting(t("waitForHost", { name: store.name(host.id) })));
  const fault = photoFault(store);
  if (players.length < 2) {
    const invite = h("button.primary.big", { onclick: () => openCallIn(store) }, icon("invite"), shared("invite"));
    return bar(waiting((photoTooSmall && fault) || t("needPlayers")), invite);
  }
  if (fault) return bar(null, waiting(fault));
  const begun = phase !== "LOBBY";
  const props = { key: "start", disabled: uploading, onclick: take(store, START_ROUND) };
  const start = h("button.primary.big", props, icon("play"), t(begun ? "startNow" : "start"));
  return bar(begun && stepButtons(store, uploading), start);
}

/**
 * The three steps that Start takes at once, for a host who likes the ceremony.
 * @param {PartyStore} store
 * @param {boolean} uploading
 */
export function stepButtons(store, uploading) {
  const { phase, players } = store.room;
  const unready = uploading || players.length < 2 || Boolean(photoFault(store));
  const reached = STEPS.findIndex(({ from }) => from === phase);
  const buttons = STEPS.map(({ name, picture, step }, index) =>
    h(
      "button",
      { class: { sunny: index === reached }, disabled: unready || index !== reached, onclick: take(store, step) },
      icon(index < reached ? "check" : picture),
      t(name),
    ),
  );
  return h("div.one-by-one", null, buttons);
}

/**
 * Why no round can be cut of the room's photo, if none can.
 * @param {PartyStore} store
 */
function photoFault({ room: { photo, photoTooSmall, pileIsNext } }) {
  return !pileIsNext && (photo ? photoTooSmall && t("photoTooSmall") : t("needPhoto"));
}

/**
 * @param {PartyStore} store
 * @param {import("../../core/api.js").Document} step
 */
function take(store, step) {
  return action(() => store.wishes.saved().then(() => store.send(step)));
}

/**
 * What the cut or the deal has just made.
 * @param {PartyStore} store
 */
export function moment(store) {
  const { phase, pieceCount, hand } = store.room;
  /** @param {number} index */
  const style = (index) => ({ "--i": index, "--tilt": `${((index * 7) % 13) - 6}deg` });
  // The real shapes are a secret, so these are only backs of pieces.
  const back = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { style: { ...style(index), "--hue": index * 47, "--wide": 1 + ((index * 5) % 4) / 4 } });
  const noHand = phase === "CUT" || store.me.latecomer;
  const pieces = noHand
    ? h("div.backs", { class: { many: pieceCount > 30 } }, Array.from({ length: pieceCount }, back))
    : h(
        "div.fan",
        null,
        hand.map(({ imageUrl }, index) =>
          h("img", { src: imageUrl, alt: t("handPiece", { n: index + 1 }), style: style(index) }),
        ),
      );
  return h(
    "section.felt",
    { key: phase },
    h("h2", null, noHand ? t("wasCut", { n: pieceCount }) : t("wasDealt")),
    pieces,
    store.hosting && h("button", { onclick: store.action(RETURN_TO_LOBBY) }, t("toLobby")),
  );
}

/**
 * The order, shown over the board as a round starts. The first clock is running, so it takes no press.
 * @param {PartyStore} store
 */
export function drawnOrder(store) {
  const place = (/** @type {import("../../core/types.js").Player} */ player, /** @type {number} */ index) =>
    h(
      "li",
      { style: { "--i": index } },
      h("b", null, index + 1),
      avatar(player),
      h("span.clip", null, player.nickname),
    );
  return h(
    "div.card.drawn",
    null,
    h("h2", null, icon("dice"), t("wasDrawn")),
    h("ol", null, store.room.players.map(place)),
  );
}
