// What a new jigsaw begins from, as its address says: `?photo=` an album's photo, `?with=` a room of any game whose
// people come along, or `?again=` a jigsaw whose photo is done again.

import { gql, query } from "../../../core/api.js";
import { ALBUM_PHOTO } from "../../../core/photo.js";
import { PHOTO } from "../../../room/fields.js";
import { nearestCount } from "./counts.js";
import { Draft } from "./draft.js";

/** @import { Photo, Player } from "../../../core/types.js" */

const FROM_ALBUM = gql`query($id: ID!) { albumPhoto(id: $id) { ${ALBUM_PHOTO} } }`;
const EARLIER = gql`query($id: ID!) {
  gameRoom(id: $id) {
    me { id } players { id nickname removed computer }
    ... on Jigsaw { pieceCount shape rotation photo { ${PHOTO} } albumPhoto { photo { width height } } }
  }
}`;

/**
 * The room that an address follows on from, if any.
 * @param {URLSearchParams} address
 */
export function earlierJigsaw(address) {
  return address.get("with") ?? address.get("again");
}

/**
 * Undefined when what the address names is gone, or is not the viewer's to see.
 * @param {URLSearchParams} address
 */
export async function draftFrom(address) {
  const draft = new Draft();
  const [photoId, roomId] = [address.get("photo"), earlierJigsaw(address)];
  if (roomId) {
    const { gameRoom: earlier } = await query(EARLIER, { id: roomId });
    // Another game's room has no shape.
    const { pieceCount, shape, rotation } = earlier ?? {};
    if (!earlier || !(shape || address.has("with"))) return undefined;
    const back = `/jigsaw/${encodeURIComponent(roomId)}`;
    if (shape) Object.assign(draft, { count: nearestCount(pieceCount), shape, rotation, back });
    /** @type {Player[]} */
    const players = earlier.players;
    const others = players.filter(({ id, removed, computer }) => id !== earlier.me.id && !removed && !computer);
    if (!address.has("with")) draft.picture = { samePhotoAs: roomId, photo: atFullSize(earlier) };
    else if (others.length) draft.company = { roomId, others };
  } else if (photoId) {
    draft.picture = (await query(FROM_ALBUM, { id: photoId })).albumPhoto;
    if (!draft.picture) return undefined;
  }
  return draft;
}

/**
 * A small jigsaw of an album's photo is sent it small. A copy is cut from the album's own, which takes more pieces.
 * @param {{ photo: Photo, albumPhoto: { photo: Photo } | null }} jigsaw
 */
function atFullSize({ photo, albumPhoto }) {
  // The album's may have been turned since, so only its long edge is used.
  const longEdge = (/** @type {Photo} */ { width, height }) => Math.max(width, height);
  const scale = Math.max(1, longEdge(albumPhoto?.photo ?? photo) / longEdge(photo));
  return { ...photo, width: Math.round(photo.width * scale), height: Math.round(photo.height * scale) };
}
