// What differs between a party room and a jigsaw on the way in.

import { mutate } from "../../core/api.js";
import { JOIN_JIGSAW, JOIN_ROOM } from "./operations.js";

/** @typedef {Pick<import("../../core/types.js").RoomSummary, "id" | "game">} AnyRoom */

/** @type {Record<string, { screen: string, join: import("../../core/api.js").Document }>} */
const KINDS = {
  PARTY: { screen: "room", join: JOIN_ROOM },
  JIGSAW: { screen: "jigsaw", join: JOIN_JIGSAW },
};

/** @param {AnyRoom} room */
export function pathOf({ id, game }) {
  return `/${KINDS[game].screen}/${id}`;
}

/**
 * @param {AnyRoom} room
 * @param {string} code
 * @param {string} [nickname]
 */
export function joinRoom({ game }, code, nickname) {
  return mutate(KINDS[game].join, { code, nickname });
}
