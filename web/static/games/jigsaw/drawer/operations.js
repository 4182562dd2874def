import { gql } from "../../../core/api.js";
import { MOVED } from "../operations.js";

export const CREATE_TRAY = gql`mutation($roomId: ID!, $name: String!, $pieces: [Int!]!, $stamp: MoveStamp) {
  createTray(roomId: $roomId, name: $name, pieces: $pieces, stamp: $stamp) { ${MOVED} }
}`;
export const RENAME_TRAY = gql`mutation($roomId: ID!, $trayId: Int!, $name: String!, $stamp: MoveStamp) {
  renameTray(roomId: $roomId, trayId: $trayId, name: $name, stamp: $stamp) { ${MOVED} }
}`;
export const PUT_IN_TRAY = gql`mutation($roomId: ID!, $trayId: Int!, $pieces: [Int!]!, $stamp: MoveStamp) {
  putInTray(roomId: $roomId, trayId: $trayId, pieces: $pieces, stamp: $stamp) { ${MOVED} }
}`;
export const TIP_TRAY = gql`mutation($roomId: ID!, $trayId: Int!, $near: PointInput, $stamp: MoveStamp) {
  tipTray(roomId: $roomId, trayId: $trayId, near: $near, stamp: $stamp) { ${MOVED} }
}`;
export const DELETE_TRAY = gql`mutation($roomId: ID!, $trayId: Int!, $near: PointInput, $stamp: MoveStamp) {
  deleteTray(roomId: $roomId, trayId: $trayId, near: $near, stamp: $stamp) { ${MOVED} }
}`;
export const PUT_BACK_PIECES = gql`mutation($roomId: ID!, $pieces: [Int!]!, $stamp: MoveStamp) {
  putBackPieces(roomId: $roomId, pieces: $pieces, stamp: $stamp) { ${MOVED} }
}`;
