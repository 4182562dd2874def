import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { avatar, hueOf } from "../../room/player.js";
import { icon } from "../../ui/icons.js";

/** @import { Child } from "../../core/dom.js" */
/** @typedef {{ playerId: string, nickname: string, score: number }} Contribution */

const t = strings({
  contributions: ["What everybody added", "함께 맞춘 조각"],
  contributed: ["{n|piece|pieces}", "{n}조각"],
  giftFrom: ["A gift from {name}", "{name} 님의 선물"],
});

/**
 * What each person has added to a jigsaw. There are no ranks, so they come by name.
 * @param {Contribution[]} shares
 * @param {(playerId: string) => Child} [tags]
 */
export function contributions(shares, tags) {
  const total = shares.reduce((sum, { score }) => sum + score, 0) || 1;
  const line = (/** @type {Contribution} */ { playerId, nickname, score }) =>
    h(
      "li",
      { key: playerId, style: { "--hue": hueOf(nickname), "--share": `${(100 * score) / total}%` } },
      avatar({ nickname }),
      h("div.grow", null, h("b.clip", null, nickname), tags?.(playerId)),
      h("span.points", null, t("contributed", { n: score })),
    );
  const byName = [...shares].sort((a, b) => a.nickname.localeCompare(b.nickname));
  // It can scroll, so the keyboard must be able to reach it.
  return h("ul.contributions", { "aria-label": t("contributions"), tabindex: 0 }, byName.map(line));
}

/** @param {string} name */
export function giftFromText(name) {
  return t("giftFrom", { name });
}

/**
 * Says who a gift is from, in place of a line with no pieces.
 * @param {string | null} giftFrom
 */
export function giverLine(giftFrom) {
  return giftFrom && h("p.row.jigsaw-giver", null, icon("gift"), giftFromText(giftFrom));
}

export const styles = ["games/jigsaw/contributions.css"];

/**
 * What a keepsake shows in place of ranks.
 * @param {import("../../core/types.js").RoundResult} result
 */
export function standings(result) {
  return [giverLine(result.giftFrom), contributions(result.standings)];
}
