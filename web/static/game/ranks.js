import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";
import { avatar, nameOf } from "./player.js";
import { t } from "./strings.js";

/** @import { Player, RoundResult, Standing } from "../core/types.js" */

/**
 * A round's ranks, and who placed its last piece.
 * @param {RoundResult} result
 * @param {{ players?: Player[], meId?: string }} [room]
 */
export function ranks({ standings, finisher }, { players = [], meId } = {}) {
  /** @param {Standing} standing */
  const who = (standing) => ({ ...players.find((player) => player.id === standing.playerId), ...standing });
  /** @param {Standing} standing */
  const line = (standing) =>
    h(
      "li",
      { key: standing.playerId, "data-rank": standing.rank },
      h("b.medal", { role: "img", "aria-label": t("rank", { n: standing.rank }) }, standing.rank),
      avatar(who(standing)),
      h("b.clip", null, standing.nickname),
      h(
        "span.tags",
        null,
        standing.playerId === meId && h("span.tag.good", null, t("me")),
        who(standing).computer && h("span.tag", null, t("computer")),
        standings.some((other) => other !== standing && other.rank === standing.rank) && h("span.tag", null, t("tied")),
      ),
      h("span.points", null, t("points", { n: standing.score })),
    );
  return [
    finisher && h("p.finisher", null, icon("star"), h("span", null, t("finisher", { name: nameOf(who(finisher)) }))),
    h("ol.ranks", { "aria-label": t("ranks") }, standings.map(line)),
  ];
}
