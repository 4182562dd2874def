// Gifts made and finished through the API, by guests from `server.guest`.

import assert from "node:assert/strict";

const CREATE = `mutation($albumPhotoId: ID, $note: String, $mystery: Boolean! = false) {
  createJigsaw(pieces: 6, albumPhotoId: $albumPhotoId, note: $note, mystery: $mystery) {
    jigsaw { id code photo { width height } } userErrors { message }
  }
}`;

/** Has `maker` make a jigsaw of 6 pieces with any of `{ albumPhotoId, note, mystery }`, and seats the `recipients`. */
export async function makeGift(maker, recipients, options) {
  const { jigsaw, userErrors } = (await maker.graphql(CREATE, options)).createJigsaw;
  assert.deepEqual(userErrors, []);
  for (const guest of recipients) await guest.graphql(`mutation { joinJigsaw(code: "${jigsaw.code}") { __typename } }`);
  return jigsaw;
}

/** Has a guest put every piece of an untouched jigsaw in its place. */
export async function finishJigsaw(guest, id) {
  const { pieces } = (await guest.graphql(`{ jigsaw(id: "${id}") { pieces { x y } } }`)).jigsaw;
  const { dropPieces } = await guest.graphql(
    `mutation($drops: [DropInput!]!) { dropPieces(roomId: "${id}", drops: $drops) { userErrors { message } } }`,
    { drops: pieces.map(({ x, y }, piece) => ({ piece, x, y, rotation: 0 })) },
  );
  assert.deepEqual(dropPieces.userErrors, []);
}
