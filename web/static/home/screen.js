import { ApiError, mutate, query, queryAll } from "../core/api.js";
import { h, render } from "../core/dom.js";
import { navigate, refresh } from "../core/router.js";
import { session, unnamed, updateProfile } from "../core/session.js";
import { subscribe } from "../core/socket.js";
import { keepsakeCard } from "../keepsake/card.js";
import { action } from "../ui/action.js";
import { ConnectionBanner } from "../ui/connection.js";
import { inAppNote, otherDeviceButton } from "../ui/handover.js";
import { icon } from "../ui/icons.js";
import { loading, page } from "../ui/page.js";
import { nicknameForm, waysIn } from "../ui/signup.js";
import { hero } from "./hero.js";
import { INVITATION, invitedRooms } from "./invitations.js";
import { openProfile } from "./profile.js";
import { LISTED_ROOM, myRooms } from "./rooms.js";
import { t } from "./strings.js";

/** @import { ScreenContext } from "../core/router.js" */
/** @import { Invitation, Keepsake, Member, Room } from "../core/types.js" */

export const styles = ["home/home.css"];

const soloButton = () => h("a.button.sunny.big", { href: "/solo" }, icon("pieces"), t("solo"));

/** @param {ScreenContext} context */
export async function show({ root, signal }) {
  const { viewer } = session;
  if (!viewer) return render(root, welcome());

  /** @type {Room[]} */
  let rooms = [];
  /** @type {Keepsake[]} */
  let keepsakes = [];
  /** @type {Invitation[]} */
  let invitations = [];
  const banner = new ConnectionBanner();
  const draw = () =>
    render(
      root,
      banner,
      page(
        inAppNote(),
        unnamed() && h("div.card", null, nicknameForm(t("save"), pickName)),
        greeting(viewer),
        invitedRooms(invitations),
        h("div.columns", null, myRooms(rooms, load), h("div.stack", null, joinByCode(), keepsakeShelf(keepsakes))),
        h(
          "div.account",
          null,
          otherDeviceButton(),
          h("button", { onclick: openProfile }, icon("person"), t("profile")),
        ),
      ),
    );
  const load = async () => {
    [rooms, keepsakes] = await Promise.all([
      queryAll("rooms", LISTED_ROOM),
      queryAll("keepsakes", "id title expiresAt photo { url thumbnailUrl }"),
    ]);
    draw();
  };
  render(root, loading());
  await load();
  const next = (/** @type {{ invitationsUpdated: Invitation[] }} */ data) => {
    invitations = data.invitationsUpdated;
    draw();
  };
  subscribe(`subscription { invitationsUpdated { ${INVITATION} } }`, {}, { next, signal });
  // The lists may be hours old when a phone comes back. If this fails, the banner already says why.
  document.addEventListener("visibilitychange", () => document.hidden || load().catch(() => {}), { signal });
}

/** @param {string} nickname */
async function pickName(nickname) {
  await updateProfile({ nickname, listed: true });
  refresh();
}

function welcome() {
  const pitch = h(
    "div.stack.centred.pitch",
    null,
    hero(),
    h("h1", null, t("headline")),
    h("p.muted", null, t("pitch")),
  );
  const [nickname, ...others] = waysIn();
  return page(inAppNote(), h("div.welcome", null, pitch, h("div.card.stack", null, nickname, soloButton(), others)));
}

/** @param {Member} viewer */
function greeting({ nickname }) {
  const create = async () => {
    const { room } = await mutate("createRoom", { title: t("roomTitle", { name: nickname }) }, "room { id }");
    navigate(`/room/${room.id}`);
  };
  return h(
    "section.card.greeting",
    null,
    hero(),
    h("h1", null, t("hello", { name: nickname })),
    h(
      "div.buttons",
      null,
      h("button.primary.big", { onclick: action(create) }, icon("plus"), t("create")),
      soloButton(),
    ),
  );
}

function joinByCode() {
  const submit = async (/** @type {HTMLFormElement} */ form) => {
    const code = form.code.value;
    const { roomByCode } = await query("query($code: String!) { roomByCode(code: $code) { id } }", { code });
    if (!roomByCode) throw new ApiError("NOT_FOUND");
    try {
      await mutate("joinRoom", { code });
      navigate(`/room/${roomByCode.id}`);
    } catch (error) {
      if (!(error instanceof ApiError) || error.code === "OFFLINE") throw error;
      // That page explains a full or started room, and offers another nickname.
      navigate(`/join/${encodeURIComponent(code.trim())}`);
    }
  };
  const field = h("input", {
    name: "code",
    "aria-label": t("code"),
    placeholder: t("code"),
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const onsubmit = action(submit, { NOT_FOUND: t("badCode"), INVALID_INPUT: t("badCode") });
  return h(
    "section.card.stack",
    null,
    h("h2", null, icon("leave"), t("byCode")),
    h("form.row", { onsubmit }, field, h("button", null, t("join"))),
  );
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
