import { gql, REFUSAL } from "../core/api.js";
import { blockButton, unblockButton } from "../ui/block.js";

/** @import { Player } from "../core/types.js" */
/** @import { RoomStore } from "./store.js" */

const READ = gql`query($roomId: ID!, $playerId: ID!) { playerBlock(roomId: $roomId, playerId: $playerId) { id } }`;
const BLOCK = gql`mutation($roomId: ID!, $playerId: ID!) {
  blockPlayer(roomId: $roomId, playerId: $playerId) { ${REFUSAL} }
}`;

/**
 * @param {RoomStore} store
 * @param {Player} player
 */
export function isAnotherPerson(store, { id, computer, removed }) {
  return id !== store.room.me.id && !computer && !removed;
}

/**
 * Resolves to what draws Block for a player, or Unblock if the viewer has blocked them.
 * @param {RoomStore} store
 * @param {Player} player
 * @returns {Promise<(done: () => void) => import("../core/dom.js").Child>}
 */
export async function loadBlockOption(store, player) {
  if (!isAnotherPerson(store, player)) return () => null;
  const playerId = player.id;
  // With no answer Block is offered, since blocking twice does no harm.
  const block = await store.read(READ, { playerId }).catch(() => null);
  return (done) =>
    block
      ? unblockButton(block.id, done)
      : blockButton(player.nickname, () => store.send(BLOCK, { playerId }).then(done));
}
