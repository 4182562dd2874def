import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";

const t = strings({
  totals: ["Running totals", "누적 점수"],
  rank: ["Rank", "순위"],
  player: ["Player", "이름"],
  wins: ["Wins", "우승"],
  winsOf: ["{wins} of {rounds}", "{rounds}판 중 {wins}"],
  points: ["Points", "점수"],
});

/**
 * The running totals. After a single round they would only repeat its ranks, so there is nothing.
 * @param {import("./types.js").Total[]} totals
 * @param {string} [meId]
 */
export function totalsTable(totals, meId) {
  if (!totals.some(({ rounds }) => rounds > 1)) return null;
  const headings = /** @type {const} */ (["rank", "player", "wins", "points"]);
  /** @param {import("./types.js").Total} total */
  const line = ({ playerId, nickname, rank, wins, rounds, score }) =>
    h(
      "tr",
      { key: playerId, class: { mine: playerId === meId } },
      h("td", null, rank),
      h("th.clip", { scope: "row" }, nickname),
      h("td", null, t("winsOf", { wins, rounds })),
      h("td", null, h("b", null, score)),
    );
  const head = headings.map((name) => h("th", { scope: "col" }, t(name)));
  return h(
    "table.totals",
    null,
    h("caption", null, t("totals")),
    h("thead", null, h("tr", null, head)),
    h("tbody", null, totals.map(line)),
  );
}
