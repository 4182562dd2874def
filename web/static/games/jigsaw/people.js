import { h } from "../../core/dom.js";
import { callIn } from "../../room/call-in.js";
import { avatar, playerTags } from "../../room/player.js";
import { icon } from "../../ui/icons.js";
import { contributions, giverLine } from "./contributions.js";
import { t } from "./strings.js";

/** @import { Player } from "../../core/types.js" */
/** @import { LiveTable } from "./state/live.js" */
/** @import { JigsawStore } from "./store.js" */

const MOST_FACES = 3;

/**
 * How far the puzzle has come.
 * @param {LiveTable} live
 */
export function progress({ table }) {
  const total = table.cut.count;
  const n = total - table.loose().length;
  return h(
    "div.jigsaw-progress",
    {
      role: "progressbar",
      "aria-label": t("progress"),
      "aria-valuemax": total,
      "aria-valuenow": n,
      "aria-valuetext": t("progressText", { n, total }),
    },
    h("i", { style: { "--share": `${(100 * n) / total}%` } }),
    h("span", null, `${n}/${total}`),
  );
}

/**
 * What everybody with a seat has added so far. A gift's maker is among them only once they add a piece.
 * @param {{ players: Player[], giftFrom: string | null }} jigsaw
 * @param {LiveTable} live
 */
export function sharesOf({ players, giftFrom }, live) {
  return players
    .map(({ id, nickname, online }) => ({ playerId: id, nickname, online, score: live.scores.get(id) ?? 0 }))
    .filter(({ nickname, score }) => score || nickname !== giftFrom);
}

/**
 * The list of them, with who is the host and who is away.
 * @param {{ players: Player[], giftFrom: string | null }} jigsaw
 * @param {LiveTable} live
 * @param {import("../../room/player.js").Roles} roles
 */
export function seated(jigsaw, live, roles) {
  const { players, giftFrom } = jigsaw;
  const shares = sharesOf(jigsaw, live);
  const tags = (/** @type {string} */ id) => players.map((player) => player.id === id && playerTags(player, roles));
  return [giverLine(giftFrom), shares.length > 0 && contributions(shares, tags)];
}

/**
 * The faces of the others who are here or, alone, an offer to call some in.
 * @param {JigsawStore} store
 * @param {() => void} onclick
 */
export function peopleButton(store, onclick) {
  const { players, me } = store.room;
  const here = players.filter(({ id, online }) => online && id !== me.id);
  const label = t("people", { n: here.length + 1 });
  const faces = here.length > MOST_FACES ? here.slice(0, MOST_FACES - 1) : here;
  return h(
    "button.quiet.jigsaw-faces",
    { "aria-label": label, title: label, onclick },
    here.length ? faces.map(avatar) : icon("invite"),
    here.length > faces.length && h("span.avatar.others", { "aria-hidden": true }, `+${here.length - faces.length}`),
  );
}

/** @param {JigsawStore} store */
export function openPeople(store) {
  store.dialog(t("atTheTable"), () => [seated(store.room, store.live, store.roles), callIn(store)]);
}
