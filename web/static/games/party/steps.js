// Cut, deal and draw: the three moments that everyone shares before a round.

import { h } from "../../core/dom.js";
import { avatar } from "../../room/player.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { CUT_PUZZLE, DEAL_PIECES, DRAW_ORDER, RETURN_TO_LOBBY, START_ROUND } from "./operations.js";
import { t } from "./strings.js";

/** @import { PartyStore } from "./store.js" */

const STEPS = /** @type {const} */ ([
  { name: "cut", picture: "cut", step: CUT_PUZZLE, from: "LOBBY" },
  { name: "deal", picture: "cards", step: DEAL_PIECES, from: "CUT" },
  { name: "draw", picture: "dice", step: DRAW_ORDER, from: "DEALT" },
]);

/**
 * The bar at the foot of the lobby.
 * @param {PartyStore} store
 * @param {boolean} uploading
 */
export function steps(store, uploading) {
  const { phase, players, photo, photoTooSmall, pileIsNext, host } = store.room;
  const label = { "aria-label": t("steps") };
  if (!store.hosting) {
    return h("section.card.steps", label, h("p.waiting", null, t("waitForHost", { name: store.name(host.id) })));
  }
  const unfit = !pileIsNext && (photo ? photoTooSmall && t("photoTooSmall") : t("needPhoto"));
  const missing = unfit || (players.length < 2 && t("needPlayers"));
  if (missing) return h("section.card.steps", label, h("p.waiting", null, missing));

  const take = (/** @type {import("../../core/api.js").Document} */ step) =>
    action(() => store.wishes.saved().then(() => store.send(step)));
  const reached = STEPS.findIndex(({ from }) => from === phase);
  const buttons = STEPS.map(({ name, picture, step }, index) =>
    h(
      "button",
      { class: { sunny: index === reached }, disabled: uploading || index !== reached, onclick: take(step) },
      icon(index < reached ? "check" : picture),
      t(name),
    ),
  );
  const start = h("button.primary.big", { disabled: uploading, onclick: take(START_ROUND) }, icon("play"), t("start"));
  return h("section.card.steps", label, h("div.one-by-one", null, buttons), start);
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
