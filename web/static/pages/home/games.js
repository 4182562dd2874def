import { mutate } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { session } from "../../core/session.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { ensureName } from "../../ui/signup.js";
import { CREATE_ROOM } from "./operations.js";
import { t } from "./strings.js";

/** How each game cuts a picture of 78 by 78, and what is still missing from it. */
const CUTS = {
  jigsaw: {
    lines: "M39 39v14c-13-8-13 17 0 9v16M0 39h14c-8-13 17-13 9 0h16",
    gap: "M39 0v15c13-8 13 17 0 9v15h16c-8 13 17 13 9 0h14V0z",
  },
  party: { lines: "M0 24h50M20 24v54M50 0v78M20 60h30M50 50h28", gap: "M50 0h28v30H50zM0 54h20v24H0z" },
  solo: { lines: "M26 0v78M52 0v78M0 26h78M0 52h78", gap: "M52 52h26v26H52z" },
};

/** The three games, each a card that starts it. */
export function games() {
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    h("a.button.game-start", { href }, text, icon("next"));
  const host = h(
    "button.game-start",
    { onclick: action(createRoom) },
    t(session.viewer ? "create" : "hostParty"),
    icon("next"),
  );
  return h(
    "ul.games",
    { "aria-label": t("games") },
    card(CUTS.jigsaw, t("jigsaw"), t("jigsawIs"), link("/new-jigsaw", t("startJigsaw"))),
    card(CUTS.party, t("party"), t("partyIs"), host),
    card(CUTS.solo, t("soloGame"), t("soloIs"), link("/solo", t("solo"))),
  );
}

/**
 * @param {{ lines: string, gap: string }} cut
 * @param {string} name
 * @param {string} summary
 * @param {import("../../core/dom.js").Child} start
 */
function card({ lines, gap }, name, summary, start) {
  return h(
    "li.card.game-card",
    null,
    h(
      "svg.print.game-art",
      { viewBox: "0 0 78 78", "aria-hidden": true },
      h("path", { d: lines }),
      h("path.gap", { d: gap }),
    ),
    h("div.grow", null, h("h2", null, name), h("p.muted", null, summary)),
    start,
  );
}

async function createRoom() {
  if (!(await ensureName())) return;
  const { room } = await mutate(CREATE_ROOM, { title: t("roomTitle", { name: session.viewer?.nickname ?? "" }) });
  navigate(`/room/${room.id}`);
}
