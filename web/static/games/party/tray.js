import { h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { cutOff } from "./pause.js";
import { t } from "./strings.js";

/** @import { Piece } from "./types.js" */

/**
 * Every piece that the viewer could pick up, so that none is ever lost under another.
 * @param {import("./store.js").PartyStore} store
 * @param {import("./handling.js").Handling} handling
 */
export function tray(store, handling) {
  const label = { "aria-label": t("pieces") };
  if (store.me.latecomer) return h("section.tray", label, h("p.muted", null, t("watching")));
  if (store.room.pause) return h("section.tray", label, !cutOff() && h("p.muted", null, t("pausedHelp")));
  const board = handling.boardPieces();
  const revealed = store.myTurn ? board.find((piece) => piece.state === "REVEALED") : undefined;
  // Revealing a piece does not change this order, so the piece keeps its slot and the keyboard's focus.
  const byId = (/** @type {Piece} */ a, /** @type {Piece} */ b) => (a.id < b.id ? -1 : 1);
  const strays = board.filter((piece) => piece.state === "STRAY").sort(byId);
  const hidden = store.room.hand
    .filter((piece) => !store.pieces.get(piece.id))
    .map((piece) => handling.piece(piece.id) ?? piece);
  const pickedId = handling.input.pickedId ?? handling.study.shownId;
  const hand = [...hidden, ...(revealed ? [revealed] : [])].sort(byId);
  const handOpen = store.myTurn && !revealed && Boolean(store.timer?.handMs);
  const straysOpen = store.myTurn && Boolean(store.timer?.strayMs);

  /**
   * @param {Piece} piece
   * @param {number} index
   */
  const slot = (piece, index) => {
    const stray = piece.state === "STRAY";
    const name = stray
      ? piece.resting
        ? "restingPiece"
        : "strayPiece"
      : piece === revealed
        ? "revealedPiece"
        : "handPiece";
    const open = stray ? straysOpen && !piece.resting : handOpen || piece === revealed;
    return h(
      "button.slot",
      {
        key: piece.id,
        "data-piece": piece.id,
        "aria-label": t(name, { n: index + 1 }),
        "aria-pressed": piece.id === pickedId,
        class: { stray, open, spent: store.myTurn && !open },
      },
      h("img", {
        src: piece.imageUrl,
        alt: "",
        draggable: "false",
        style: { transform: `rotate(${piece.rotation}deg)` },
      }),
      piece.resting && icon("moon"),
    );
  };
  /**
   * @param {"hand" | "strays"} name
   * @param {Piece[]} pieces
   */
  const group = (name, pieces) =>
    pieces.length > 0 &&
    h(
      `div.group.${name}`,
      { role: "group", "aria-label": t(name) },
      h("h2", null, `${t(name)} ${pieces.length}`),
      h("div.slots", { "data-tray": true }, pieces.map(slot)),
    );
  return h(
    "section.tray",
    label,
    group("hand", hand),
    group("strays", strays),
    hand.length + strays.length === 0 && h("p.muted", null, t("emptyHand")),
  );
}
