import { queryAll } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { session, unnamed } from "../../core/session.js";
import { connectionState, subscribe } from "../../core/socket.js";
import { games } from "../../games/lookup.js";
import { keepsakeCard } from "../../room/keepsake/card.js";
import { action } from "../../ui/action.js";
import { ConnectionBanner } from "../../ui/connection.js";
import { inAppNote, otherDeviceButton } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { loading, page } from "../../ui/page.js";
import { loginButton } from "../../ui/signin.js";
import { nicknameForm, takeName, waysIn } from "../../ui/signup.js";
import { joinByCode } from "./code.js";
import { gameCards } from "./games.js";
import { hero } from "./hero.js";
import { installedNote } from "./install.js";
import { invitedRooms } from "./invitations.js";
import { INVITATIONS_UPDATED, KEEPSAKES } from "./operations.js";
import { RoomList } from "./room-list.js";
import { myRooms } from "./rooms.js";
import { t } from "./strings.js";

/** @import { ScreenContext } from "../../core/router.js" */
/** @import { Invitation, Keepsake } from "../../core/types.js" */

export const styles = ["pages/home/home.css"];

const KEEPSAKES_EVERY_MS = 8000;

/** @param {ScreenContext} context */
export async function show({ root, signal }) {
  const { viewer } = session;
  if (!viewer) return render(root, welcome());

  const rooms = new RoomList();
  /** @type {Keepsake[]} */
  let keepsakes = [];
  /** @type {Invitation[]} */
  let invitations = [];
  /** @type {Map<string, Invitation>} */
  const declined = new Map();
  const banner = new ConnectionBanner();
  // These dialogs load when they are opened, which keeps the first screen small.
  const openHidden = async () => (await import("./hidden.js")).openHiddenRooms(load);
  const openProfile = async () => (await import("./profile.js")).openProfile();
  /** @returns {void} */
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
        gameCards(),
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
          h("button", { onclick: action(openHidden) }, icon("hide"), t("hiddenRooms")),
          h("button", { onclick: action(openProfile) }, icon("person"), t("profile")),
        ),
      ),
    );
  const readKeepsakes = async () => {
    keepsakes = await queryAll(KEEPSAKES);
  };
  const load = () => Promise.all([rooms.read(), readKeepsakes()]).then(draw);
  const showMore = () => rooms.readMore().then(draw);
  render(root, loading());
  await load();
  if (signal.aborted) return;
  rooms.follow(draw, signal);
  const next = (/** @type {{ invitationsUpdated: Invitation[] }} */ data) => {
    invitations = data.invitationsUpdated;
    draw();
  };
  subscribe(INVITATIONS_UPDATED, {}, { next, signal });

  // Keepsakes have no subscription, nor have the later pages of rooms. If a read fails, the banner says why.
  const whileInView = (/** @type {() => Promise<unknown>} */ read) => () => {
    if (!document.hidden && connectionState() === "online") read().catch(() => {});
  };
  document.addEventListener("visibilitychange", whileInView(load), { signal });
  const polling = setInterval(
    whileInView(() => readKeepsakes().then(draw)),
    KEEPSAKES_EVERY_MS,
  );
  signal.addEventListener("abort", () => clearInterval(polling));
}

function welcome() {
  const pitch = h(
    "div.stack.centred.pitch",
    null,
    hero(),
    h("h1", null, t("headline")),
    h("p.muted", null, t("pitch", { n: games.length })),
  );
  const ways = h("div.columns", null, h("div.card.stack", null, waysIn()), joinByCode());
  return page(inAppNote(), installedNote(), h("div.welcome.with-games", null, pitch, gameCards()), ways);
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
