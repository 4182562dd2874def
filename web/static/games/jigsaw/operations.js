import { gql, REFUSAL } from "../../core/api.js";
import { REPLAY } from "../../room/fields.js";
import { MESSAGE_PAGE, ROOM } from "../../room/operations.js";

export const TABLE_UPDATE = `version reset joins { piece to } groups { piece x y rotation layer placed }
  scores { playerId score }`;
export const POINTER_UPDATE = "version pointers { playerId x y pieces }";
/** What is read once: the cut, and the table to start from. */
export const PUZZLE = `rotation snapDistance bounds { left top width height } pieces { x y outline neighbours edge }
  table { ${TABLE_UPDATE} }`;
const JIGSAW = `${ROOM} playedMs maker { id }`;

export const WHOLE_JIGSAW = gql`query($roomId: ID!) {
  jigsaw(id: $roomId) { ${JIGSAW} ${PUZZLE} joinQr messages { ${MESSAGE_PAGE} } }
}`;
export const JIGSAW_REPLAY = gql`query($roomId: ID!) { jigsaw(id: $roomId) { replay { ${REPLAY} } } }`;

/** @type {import("../../room/store.js").GameOperations} */
export const ROOM_OPERATIONS = {
  updated: gql`subscription($roomId: ID!) { jigsawUpdated(roomId: $roomId) { ${JIGSAW} } }`,
  messages: gql`query($roomId: ID!, $after: String) {
    jigsaw(id: $roomId) { messages(after: $after) { ${MESSAGE_PAGE} } }
  }`,
  joinQr: gql`query($roomId: ID!) { jigsaw(id: $roomId) { code joinQr } }`,
  watchQr: gql`query($roomId: ID!) { jigsaw(id: $roomId) { watchLink { qr } } }`,
};

export const TABLE_UPDATED = gql`subscription($roomId: ID!, $afterVersion: Int) {
  tableUpdated(roomId: $roomId, afterVersion: $afterVersion) { ${TABLE_UPDATE} }
}`;
export const POINTERS_MOVED = gql`subscription($roomId: ID!) { pointersMoved(roomId: $roomId) { ${POINTER_UPDATE} } }`;

export const DRAG_PIECES = gql`mutation($roomId: ID!, $pieces: [Int!]!, $x: Float!, $y: Float!) {
  dragPieces(roomId: $roomId, pieces: $pieces, x: $x, y: $y) { ${REFUSAL} }
}`;
export const DROP_PIECES = gql`mutation($roomId: ID!, $drops: [DropInput!]!) {
  dropPieces(roomId: $roomId, drops: $drops) { version ${REFUSAL} }
}`;
export const TIDY_TABLE = gql`mutation($roomId: ID!) { tidyTable(roomId: $roomId) { ${REFUSAL} } }`;
