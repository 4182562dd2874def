import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { avatar, hueOf } from "../../room/player.js";
import { icon } from "../../ui/icons.js";

/** @import { Child } from "../../core/dom.js" */
/** @typedef {{ playerId: string, nickname: string, score: number, online?: boolean }} Contribution */

const t = strings({
  contributions: ["What everybody added", "함께 맞춘 조각"],
  contributed: ["{n|piece|pieces}", "{n}조각"],
  more: ["{n} more", "그 밖에 {n}명"],
  giftFrom: ["A gift from {name}", "{name} 님의 선물"],
});

/**
 * What each person has added to a jigsaw. There are no ranks, so they come by name.
 * @param {Contribution[]} shares
 * @param {(playerId: string) => Child} [tags]
 */
export function contributions(shares, tags) {
  return list([...shares].sort(byName), tags);
}

/**
 * The same for a screen that nobody scrolls. Those who added most come first, and then those who are here. The last
 * line adds up all who don't fit.
 * @param {Contribution[]} shares
 * @param {number} mostLines
 * @param {(playerId: string) => Child} [tags]
 */
export function largestContributions(shares, mostLines, tags) {
  const shown = [...shares].sort(
    (a, b) => b.score - a.score || Number(b.online ?? 0) - Number(a.online ?? 0) || byName(a, b),
  );
  const rest = shown.length > mostLines ? shown.splice(mostLines - 1) : [];
  return list(shown, tags, rest);
}

/**
 * @param {Contribution} a
 * @param {Contribution} b
 */
function byName(a, b) {
  return a.nickname.localeCompare(b.nickname);
}

/** @param {Contribution[]} shares */
function sumOf(shares) {
  return shares.reduce((sum, { score }) => sum + score, 0);
}

/**
 * @param {Contribution[]} shown
 * @param {(playerId: string) => Child} [tags]
 * @param {Contribution[]} [rest] They share one line.
 */
function list(shown, tags, rest = []) {
  const total = sumOf([...shown, ...rest]) || 1;
  const points = (/** @type {number} */ n) => h("span.points", null, t("contributed", { n }));
  const line = (/** @type {Contribution} */ { playerId, nickname, score }) =>
    h(
      "li",
      { key: playerId, style: { "--hue": hueOf(nickname), "--share": `${(100 * score) / total}%` } },
      avatar({ nickname }),
      h("div.grow", null, h("b.clip", null, nickname), tags?.(playerId)),
      points(score),
    );
  const more =
    rest.length > 0 && h("li.more", null, h("b.grow", null, t("more", { n: rest.length })), points(sumOf(rest)));
  // It can scroll, so the keyboard must be able to reach it.
  return h("ul.contributions", { "aria-label": t("contributions"), tabindex: 0 }, shown.map(line), more);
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
