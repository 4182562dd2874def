// The operations that the playground opens on. Each runs as it is, after those before it.

import { gql, REFUSAL } from "../../core/api.js";

/** @typedef {{ name: keyof typeof OPERATIONS, text: string }} Example Its name is also the key of its note in strings.js. */

const OPERATIONS = {
  SignUp: gql`mutation SignUp {
  signUp(nickname: "Mina") {
    token
    member { id nickname }
    ${REFUSAL}
  }
}`,
  Me: gql`query Me {
  viewer { id nickname }
}`,
  CreateRoom: gql`mutation CreateRoom {
  createRoom(
    title: "Playground"
    settings: {turnSeconds: 5}
  ) {
    room { roomId: id joinUrl }
    ${REFUSAL}
  }
}`,
  Start: gql`mutation Start($roomId: ID!) {
  setBuiltInPhoto(roomId: $roomId) {
    ${REFUSAL}
  }
  addComputerPlayer(roomId: $roomId) {
    ${REFUSAL}
  }
  startRound(roomId: $roomId) {
    room { phase pieceCount }
    ${REFUSAL}
  }
}`,
  Hand: gql`query Hand($roomId: ID!) {
  hand(roomId: $roomId) { id imageUrl }
}`,
  Watch: gql`subscription Watch($roomId: ID!) {
  roomUpdated(roomId: $roomId) {
    title
    timer { turn }
    players { nickname score }
  }
}`,
  Rename: gql`mutation Rename($roomId: ID!) {
  setTitle(
    roomId: $roomId
    title: "It is live"
  ) {
    ${REFUSAL}
  }
}`,
};

/**
 * Signing up again would replace the browser's session, and a guest has no way back to theirs.
 * @param {boolean} signedIn
 * @returns {Example[]}
 */
export function examplesFor(signedIn) {
  const names = /** @type {Example["name"][]} */ (Object.keys(OPERATIONS));
  return names
    .filter((name) => name !== (signedIn ? "SignUp" : "Me"))
    .map((name) => ({ name, text: OPERATIONS[name] }));
}

/**
 * The variables that an answer gives to the examples after it.
 * @param {any} result
 * @returns {{ roomId?: string }}
 */
export function carriedFrom(result) {
  const roomId = result?.data?.createRoom?.room?.roomId;
  return roomId ? { roomId } : {};
}
