import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";
import { absenceTag, avatar, nameOf } from "./player.js";
import { t } from "./player-strings.js";

/** @import { Player, RoundResult, Standing } from "../core/types.js" */

/**
 * A round's ranks, who brought its photo, and who placed its last piece.
 * @param {RoundResult} result
 * @param {{ players?: Player[], meId?: string, absences?: boolean }} [room] `absences` shows who is not here now.
 */
export function ranks({ standings, finisher, broughtBy }, { players = [], meId, absences } = {}) {
  const seatOf = (/** @type {Standing} */ { playerId }) => players.find((player) => player.id === playerId);
  /** @param {Standing} standing */
  const who = (standing) => ({ ...seatOf(standing), ...standing });
  /** @param {Standing} standing */
  const tags = (standing) => {
    const seat = seatOf(standing);
    return h(
      "span.tags",
      null,
      standing.playerId === meId && h("span.tag.good", null, t("me")),
      seat?.computer && h("span.tag", null, t("computer")),
      standings.some((other) => other !== standing && other.rank === standing.rank) && h("span.tag", null, t("tied")),
      absences && seat && absenceTag(seat),
    );
  };
  /** @param {Standing} standing */
  const line = (standing) =>
    h(
      "li",
      { key: standing.playerId, "data-rank": standing.rank },
      h("b.medal", { role: "img", "aria-label": t("rank", { n: standing.rank }) }, standing.rank),
      avatar(who(standing)),
      h("span.named", null, h("b.clip", null, standing.nickname), tags(standing)),
      h("span.points", null, t("points", { n: standing.score })),
    );
  return [
    broughtBy && h("p.finisher", null, icon("heart"), h("span", null, t("broughtBy", { name: broughtBy }))),
    finisher && h("p.finisher", null, icon("star"), h("span", null, t("finisher", { name: nameOf(who(finisher)) }))),
    h("ol.ranks", { "aria-label": t("ranks") }, standings.map(line)),
  ];
}
