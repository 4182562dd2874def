import { gql, mutate, REFUSAL } from "../../core/api.js";

const PLAY_TODAY = gql`mutation($albumId: ID!) { playToday(albumId: $albumId) { jigsaw { id game } ${REFUSAL} } }`;

/**
 * The viewer's jigsaw of an album's photo for today.
 * @param {string} albumId
 * @returns {Promise<import("../../core/types.js").RoomSummary>}
 */
export async function playToday(albumId) {
  return (await mutate(PLAY_TODAY, { albumId })).jigsaw;
}
