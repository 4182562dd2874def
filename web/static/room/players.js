import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { confirmDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { isAnotherPerson, loadBlockOption } from "./block.js";
import { removeButton } from "./door.js";
import { CLAIM_HOST, TRANSFER_HOST } from "./operations.js";
import { avatar, playerTags } from "./player.js";
import { renameSeatButton } from "./rename.js";
import { seatLinkButton } from "./seat-link.js";
import { t } from "./strings.js";

/** @import { Player } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */
/** @typedef {(player: Player, done: () => void) => import("../core/dom.js").Child[]} GameOptions What else a game can do about a player. */

/**
 * Who is here. Each row opens what the viewer can do about that player.
 * @param {RoomStore} store
 * @param {GameOptions} [gameOptions]
 */
export function playerList(store, gameOptions = () => []) {
  /** @type {GameOptions} */
  const options = (player, done) =>
    player.removed ? [] : [...gameOptions(player, done), ...seatOptions(store, player, done)];
  const row = (/** @type {Player} */ player) =>
    h(
      "li",
      { key: player.id },
      avatar(player),
      h("div.grow", null, h("h3.clip", null, player.nickname), playerTags(player, store.roles)),
      (isAnotherPerson(store, player) || options(player, () => {}).some(Boolean)) &&
        iconButton(
          "more",
          t("manage", { name: player.nickname }),
          action(() => openOptions(store, player, options)),
        ),
    );
  return h("ul.list.players", null, store.seats.map(row));
}

/**
 * @param {RoomStore} store
 * @param {Player} player
 * @param {GameOptions} options
 */
async function openOptions(store, player, options) {
  const blockOption = await loadBlockOption(store, player);
  if (store.signal.aborted) return;
  store.dialog(player.nickname, ({ close }) => {
    const now = store.player(player.id);
    return now && [playerTags(now, store.roles), options(now, close), blockOption(close)];
  });
}

/**
 * @param {RoomStore} store
 * @param {Player} player
 * @param {() => void} done
 */
function seatOptions(store, player, done) {
  const { host, me } = store.room;
  const playerId = player.id;
  const other = playerId !== me.id;
  const makeHost = async () => {
    const question = {
      title: t("makeHostAsk", { name: player.nickname }),
      text: t("makeHostText"),
      confirm: t("makeHost"),
    };
    if (await confirmDialog(question)) await store.send(TRANSFER_HOST, { playerId }).then(done);
  };
  const heir = store.hosting && other && !player.computer && !player.away && !player.latecomer;
  return [
    !other && store.seatOpen(player) && renameSeatButton(store),
    heir && h("button", { onclick: action(makeHost) }, icon("crown"), t("makeHost")),
    other && playerId === host.id && claimButton(store, done),
    seatLinkButton(store, player, done),
    store.hosting && playerId !== store.ownerId && other && removeButton(store, player, done),
  ];
}

/**
 * @param {RoomStore} store
 * @param {() => void} [done]
 */
function claimButton(store, done) {
  if (store.me.latecomer) return null;
  const onclick = action(() => store.send(CLAIM_HOST).then(done), { HOST_NOT_GONE: store.wording.claimEarly });
  return h("button", { onclick }, icon("crown"), t("claimHost"));
}

/**
 * For those who are waiting for a host who is offline: says so, and offers the role.
 * @param {RoomStore} store
 */
export function absentHostNote(store) {
  const host = store.player(store.room.host.id);
  if (store.hosting || !host || host.online) return null;
  return h("div.note.stack", null, h("p", null, t("hostOffline", { name: host.nickname })), claimButton(store));
}
