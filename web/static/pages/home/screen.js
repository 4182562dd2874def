import { queryAll } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { session, unnamed } from "../../core/session.js";
import { connectionState, subscribe } from "../../core/socket.js";
import { keepsakeCard } from "../../room/keepsake/card.js";
import { ConnectionBanner } from "../../ui/connection.js";
import { inAppNote, otherDeviceButton } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { loading, page } from "../../ui/page.js";
import { loginButton } from "../../ui/signin.js";
import { nicknameForm, takeName, waysIn } from "../../ui/signup.js";
import { joinByCode } from "./code.js";
import { games } from "./games.js";
import { hero } from "./hero.js";
import { hiddenRoomsButton } from "./hidden.js";
import { installedNote } from "./install.js";
import { invitedRooms } from "./invitations.js";
import { INVITATIONS_UPDATED, KEEPSAKES } from "./operations.js";
import { openProfile } from "./profile.js";
import { myRooms, readRooms } from "./rooms.js";
import { t } from "./strings.js";

/** @import { ScreenContext } from "../../core/router.js" */
/** @import { Invitation, Keepsake } from "../../core/types.js" */

export const styles = ["pages/home/home.css"];

const RELOAD_EVERY_MS = 8000;

/** @param {ScreenContext} context */
export async function show({ root, signal }) {
  const { viewer } = session;
  if (!viewer) return render(root, welcome());

  /** @type {import("./rooms.js").RoomList} */
  let rooms = { rooms: [], hasMore: false };
  let finishedPages = 1;
  /** @type {Keepsake[]} */
  let keepsakes = [];
  /** @type {Invitation[]} */
  let invitations = [];
  /** @type {Map<string, Invitation>} */
  const declined = new Map();
  const banner = new ConnectionBanner();
  const draw = () =>
    render(
      root,
      banner,
      page(
        inAppNote(),
        unnamed() &&
          h(
            "div.card",
            null,
            nicknameForm(t("save"), (nickname) => takeName(nickname).then(refresh)),
          ),
        h("h1.hello", null, t("hello", { name: viewer.nickname })),
        invitedRooms(invitations, declined, draw),
        games(),
        h(
          "div.columns",
          null,
          myRooms(rooms, load, showMore),
          h("div.stack", null, joinByCode(), keepsakeShelf(keepsakes)),
        ),
        h(
          "div.account",
          null,
          loginButton(),
          otherDeviceButton(),
          hiddenRoomsButton(load),
          h("button", { onclick: openProfile }, icon("person"), t("profile")),
        ),
      ),
    );
  let loads = 0;
  let shownLoad = 0;
  const load = async () => {
    const count = ++loads;
    const lists = await Promise.all([readRooms(finishedPages), queryAll(KEEPSAKES)]);
    // An older answer could bring back a room that has just been deleted.
    if (count < shownLoad) return;
    shownLoad = count;
    [rooms, keepsakes] = lists;
    draw();
  };
  const showMore = () => {
    finishedPages++;
    return load();
  };
  render(root, loading());
  await load();
  const next = (/** @type {{ invitationsUpdated: Invitation[] }} */ data) => {
    invitations = data.invitationsUpdated;
    draw();
  };
  subscribe(INVITATIONS_UPDATED, {}, { next, signal });
  // The lists have no subscription. If reading them fails, the banner already says why.
  const reload = () => {
    if (!document.hidden && connectionState() === "online") load().catch(() => {});
  };
  const reloadRegularly = () => {
    if (signal.aborted) return;
    reload();
    setTimeout(reloadRegularly, RELOAD_EVERY_MS);
  };
  setTimeout(reloadRegularly, RELOAD_EVERY_MS);
  document.addEventListener("visibilitychange", reload, { signal });
}

function welcome() {
  const pitch = h(
    "div.stack.centred.pitch",
    null,
    hero(),
    h("h1", null, t("headline")),
    h("p.muted", null, t("pitch")),
  );
  const ways = h("div.columns", null, h("div.card.stack", null, waysIn()), joinByCode());
  return page(inAppNote(), installedNote(), h("div.welcome.with-games", null, pitch, games()), ways);
}

/** @param {Keepsake[]} keepsakes */
function keepsakeShelf(keepsakes) {
  return h(
    "section.card.stack",
    null,
    h("h2", null, icon("heart"), t("keepsakes")),
    keepsakes.length ? h("ul.shelf", null, keepsakes.map(keepsakeCard)) : h("p.muted", null, t("noKeepsakes")),
  );
}
