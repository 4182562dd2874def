import { h } from "../../core/dom.js";
import { games } from "../../games/lookup.js";
import { inAppNote } from "../../ui/handover.js";
import { page } from "../../ui/page.js";
import { waysIn } from "../../ui/signup.js";
import { joinByCode } from "./code.js";
import { gameCards } from "./games.js";
import { hero } from "./hero.js";
import { installedNote } from "./install.js";
import { t } from "./strings.js";

/** The first screen of somebody who is not signed in. */
export function welcome() {
  const pitch = h(
    "div.stack.centred.pitch",
    null,
    hero(),
    h("h1", null, t("headline")),
    h("p.muted", null, t("pitch", { n: games.length })),
  );
  const ways = h("div.columns", null, h("div.card.stack", null, waysIn()), joinByCode("section.card.stack"));
  return page(inAppNote(), installedNote(), h("div.welcome.with-games", null, pitch, gameCards()), ways);
}
