import { h } from "../../core/dom.js";
import { avatar, playerTags } from "../../room/player.js";
import { berth } from "../../ui/berth.js";
import { icon } from "../../ui/icons.js";
import { t } from "./round-strings.js";

/** @import { Player } from "../../core/types.js" */

/**
 * The players in turn order, with their points and hands. A latecomer has neither.
 * @param {Player[]} players
 * @param {import("../../room/player.js").Roles & { turnId?: string }} roles
 */
export function scores(players, roles) {
  const seat = (/** @type {Player} */ player) => {
    const playing = player.id === roles.turnId;
    return h(
      "li",
      { key: player.id, "aria-current": playing },
      avatar(player),
      h(
        "span.who",
        null,
        h("span.name", null, playing && icon("play"), h("b.clip", null, player.nickname)),
        h(
          "span.about",
          null,
          !player.latecomer &&
            h(
              "span.hand-count",
              null,
              h("span.words", null, t("inHand", { n: player.handCount })),
              h("span.brief", { "aria-hidden": true }, icon("cards"), player.handCount),
            ),
          playerTags(player, roles),
        ),
      ),
      // A new element for each score, so that the pop animation plays again.
      !player.latecomer &&
        h("b.score", { key: player.score, role: "img", "aria-label": t("points", { n: player.score }) }, player.score),
    );
  };
  // It can scroll, so the keyboard must be able to reach it.
  return h("ol.scores", { "aria-label": t("scores"), tabindex: 0, ...berth("upwards") }, players.map(seat));
}
