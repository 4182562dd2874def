import { h } from "../../../core/dom.js";
import { avatar, playerTags } from "../../../room/player.js";
import { t as tv } from "../../../room/tv/strings.js";
import { spacedCode } from "../../../ui/link.js";
import { t as game } from "../round-strings.js";
import { t as party } from "../strings.js";
import { t } from "./strings.js";

/** @import { Player } from "../../../core/types.js" */
/** @import { WatchedRoom, WatchStore } from "./store.js" */

/**
 * The room before a round: the way in, if the host shows it, and who has come.
 * @param {WatchStore} store
 * @param {WatchedRoom} room
 */
export function lobby(store, room) {
  const { players, host, settings } = room;
  const seat = (/** @type {Player} */ player) =>
    h(
      "li",
      { key: player.id },
      avatar(player),
      h("span.grow", null, h("b.clip", null, player.nickname), playerTags(player, { hostId: host.id })),
    );
  const rules = t("rules", {
    difficulty: game(settings.difficulty),
    pieces: settings.piecesPerPlayer,
    seconds: settings.turnSeconds,
  });
  return h(
    "main.watch-lobby",
    null,
    h(
      "section.watch-felt",
      null,
      wayIn(room) ?? suspense(),
      h("p.watch-status", { role: "status" }, status(store, room)),
    ),
    h(
      "section.card.watch-seats",
      null,
      h("h2", null, t("players", { n: players.length })),
      h("ul", { tabindex: 0 }, players.map(seat)),
      h("p.muted", null, rules),
    ),
  );
}

/** @param {WatchedRoom} room */
function wayIn({ code, joinUrl, joinQr }) {
  if (!code || !joinUrl || !joinQr) return null;
  return [
    h("h2", null, tv("scan")),
    h("img.qr", { src: joinQr, alt: tv("joinQr") }),
    h("p", null, t("orType", { address: new URL(joinUrl).host })),
    spacedCode(code),
  ];
}

function suspense() {
  return [h("div.print.watch-wrapped", { "aria-hidden": true }, "?"), h("h2", null, t("soon"))];
}

/**
 * @param {WatchStore} store
 * @param {WatchedRoom} room
 */
function status(store, { phase, photo, photoTakenBack, pileIsNext, pieceCount, host }) {
  if (phase === "CUT") return party("wasCut", { n: pieceCount });
  if (phase === "DEALT") return t("dealt");
  if (photoTakenBack) return game("photoTakenBack");
  return photo || pileIsNext ? t("chosen") : t("choosing", { name: store.name(host.id) });
}
