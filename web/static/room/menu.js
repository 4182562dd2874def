import { query } from "../core/api.js";
import { h } from "../core/dom.js";
import { navigate } from "../core/router.js";
import { RESULT } from "../game/fields.js";
import { ranks } from "../game/ranks.js";
import { deleteRoom } from "../home/rooms.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";
import { inAppNote, otherDeviceButton } from "../ui/handover.js";
import { icon } from "../ui/icons.js";
import { languageButton } from "../ui/page.js";
import { keepButton } from "./finish.js";
import { playerList } from "./players.js";
import { t } from "./strings.js";
import { openProposal } from "./vote.js";
import { watchButton } from "./watch-link.js";

/** @import { RoundResult } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

/** @param {RoomStore} store */
export function openMenu(store) {
  store.dialog(t("menu"), ({ close }) => {
    const { room, hosting } = store;
    const propose = () => {
      close();
      openProposal(store);
    };
    const leave = () => store.send("leaveRoom").then(() => navigate("/"));
    const remove = async () => (await deleteRoom(room)) && navigate("/");
    return [
      inAppNote(),
      h(
        "div.menu",
        null,
        hosting && room.phase === "PLAYING" && h("button", { onclick: propose }, icon("again"), t("propose")),
        h("button", { onclick: action(() => openHistory(store)) }, icon("star"), t("history")),
        h("button", { onclick: openHelp }, icon("help"), t("help")),
        hosting && watchButton(store),
        otherDeviceButton(),
      ),
      playerList(store),
      h(
        "div.buttons",
        null,
        languageButton(),
        room.phase === "LOBBY" && h("button", { onclick: action(leave) }, t("leave")),
        hosting && h("button.danger", { onclick: action(remove) }, t("delete")),
      ),
    ];
  });
}

/** @param {RoomStore} store */
async function openHistory(store) {
  const { room } = await query(`query($id: ID!) { room(id: $id) { history { ${RESULT} } } }`, { id: store.room.id });
  /** @type {RoundResult[]} */
  const history = room?.history ?? [];
  const round = (/** @type {RoundResult} */ result) =>
    h(
      "section.stack",
      null,
      h(
        "h3.row",
        null,
        t("round", { n: result.round }),
        h("span.tag", null, t(result.complete ? "complete" : "incomplete")),
      ),
      ranks(result, { players: store.room.players, meId: store.room.me.id }),
      result.complete && keepButton(store, result.round),
    );
  store.dialog(t("history"), () => (history.length ? history.map(round) : h("p.muted", null, t("noHistory"))));
}

function openHelp() {
  const rules = /** @type {const} */ (["helpTurn", "helpLock", "helpStray", "helpClocks", "helpKeys"]);
  const items = rules.map((rule) => h("li", null, t(rule)));
  openDialog(t("help"), () => h("ol.stack.rules", { tabindex: 0 }, items));
}
