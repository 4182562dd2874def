import { h } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { hero } from "../home/hero.js";
import { inAppNote } from "../ui/handover.js";
import { page } from "../ui/page.js";
import { t } from "./strings.js";

/** @import { Child } from "../core/dom.js" */

export const seatWording = () => ({ WRONG_PHASE: t("started"), NOT_FOUND: t("noRoom") });

/**
 * What someone sees of a room before they have a seat in it.
 * @param {import("../core/types.js").RoomSummary} room
 * @param {Child} form Shown while a seat is free.
 * @param {Child} [otherwise]
 */
export function doorstep(room, form, otherwise) {
  const closed = [
    h("p.note", null, t(room.phase === "LOBBY" ? "full" : "started")),
    h("button.primary", { onclick: refresh }, t("checkAgain")),
    otherwise,
  ];
  const pitch = h(
    "div.stack.centred.pitch",
    null,
    hero(),
    h("h1", null, room.title),
    h("p", null, t("invitedBy", { name: room.hostNickname })),
    h("p.muted", null, t("waiting", { n: room.playerCount })),
  );
  return page(inAppNote(), h("div.welcome", null, pitch, h("div.card.stack", null, room.joinable ? form : closed)));
}
