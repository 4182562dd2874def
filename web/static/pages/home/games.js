import { h } from "../../core/dom.js";
import { games } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** The games, each a card that starts it. */
export function gameCards() {
  const cards = games.map((game) => card(game.offer()));
  return h("ul.games", { "aria-label": t("games") }, cards);
}

/** @param {import("../../games/types.js").Offer} offer */
function card({ name, summary, art, label, start }) {
  return h(
    "li.card.game-card",
    null,
    h(
      "svg.print.game-art",
      { viewBox: "0 0 78 78", "aria-hidden": true },
      h("path", { d: art.lines }),
      h("path.gap", { d: art.gap }),
    ),
    h("div.grow", null, h("h2", null, name), h("p.muted", null, summary)),
    typeof start === "string"
      ? h("a.button.game-start", { href: start }, label, icon("next"))
      : h("button.game-start", { onclick: action(start) }, label, icon("next")),
  );
}
