import { gql, mutate, PAGE_INFO, queryAll } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { ENTER_ROOM } from "../../room/operations.js";
import { action } from "../../ui/action.js";
import { openDialog } from "../../ui/dialog.js";

const ROOMS = gql`query($after: String) { gameRooms(hidden: true, after: $after) { nodes { id title } ${PAGE_INFO} } }`;

const t = strings({
  hidden: ["Hidden puzzles", "숨긴 퍼즐"],
  none: ["You have hidden none.", "숨긴 퍼즐이 없어요."],
  show: ["Show again", "다시 보이기"],
});

/**
 * Opens the list from which a hidden room is brought back.
 * @param {() => Promise<void>} reload Reads the first screen's rooms again.
 */
export async function openHiddenRooms(reload) {
  /** @type {{ id: string, title: string }[]} */
  let rooms = await queryAll(ROOMS);
  openDialog(t("hidden"), ({ update }) => {
    const rows = rooms.map(({ id, title }) => {
      const show = async () => {
        await mutate(ENTER_ROOM, { roomId: id });
        rooms = rooms.filter((room) => room.id !== id);
        update();
        await reload();
      };
      return h("li", { key: id }, h("h3.clip.grow", null, title), h("button", { onclick: action(show) }, t("show")));
    });
    return rows.length ? h("ul.list", null, rows) : h("p.muted", null, t("none"));
  });
}
