// Albums made through the API, by guests from `server.guest`.

import assert from "node:assert/strict";
import { picture } from "./party.js";

const REFUSAL = "userErrors { message }";
const ADD = `mutation($id: ID!, $photo: Upload!, $caption: String, $takenOn: Date) {
  addAlbumPhoto(albumId: $id, photo: $photo, caption: $caption, takenOn: $takenOn) {
    albumPhoto { id caption takenOn photo { width height url thumbnailUrl } } ${REFUSAL}
  }
}`;

/**
 * A file that is another photo for each `number`. It is `picture()` with the number in its blue, as a
 * pattern of 16 patches, so a piece's red and green still show where it belongs.
 */
export function albumPicture(number, width = 640, height = 480) {
  const { buffer, mimeType } = picture(width, height);
  const stride = (buffer.length - 54) / height;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const patch = 4 * Math.floor((4 * y) / height) + Math.floor((4 * x) / width);
      buffer[54 + y * stride + x * 3] = (number >> patch) & 1 ? 220 : 60;
    }
  }
  return { name: `photo-${number}.bmp`, mimeType, buffer };
}

/** A JPEG that has no metadata, with XMP that gives the day on which it was taken. */
export function datedJpeg(jpeg, day) {
  const xmp = Buffer.from(`http://ns.adobe.com/xap/1.0/\0<rdf:Description exif:DateTimeOriginal="${day}T10:00:00"/>`);
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, xmp.length + 2]), xmp, jpeg.subarray(2)]);
}

/**
 * Has `keeper` make an album, and `members` join it. It is `{ id, code, title }`, with:
 * - `join(guest)`;
 * - `add(guest, { file, caption, takenOn })`, which returns the photo, and with no file makes a new one;
 * - `fill(guest, count, describe)`, which adds so many, each with the options `describe(index)`;
 * - `read(fields, guest)`, which returns those fields of the album.
 */
export async function makeAlbum(server, keeper, { title = "Our family", timeZone = "UTC", members = [] } = {}) {
  const { createAlbum } = await keeper.graphql(
    `mutation($title: String, $timeZone: String!) {
      createAlbum(title: $title, timeZone: $timeZone) { album { id code title } ${REFUSAL} }
    }`,
    { title, timeZone },
  );
  const { id, code } = createAlbum.album;
  let made = 0;
  const album = {
    ...createAlbum.album,
    join: (guest) => guest.graphql(`mutation($code: String!) { joinAlbum(code: $code) { ${REFUSAL} } }`, { code }),
    async add(guest, { file = albumPicture(1000 + made++), ...about } = {}) {
      const body = new FormData();
      body.set("operations", JSON.stringify({ query: ADD, variables: { id, ...about } }));
      body.set("map", '{"0": ["variables.photo"]}');
      body.set("0", new Blob([file.buffer]), file.name);
      const headers = { Authorization: `Bearer ${guest.token}` };
      const answer = await (await fetch(`${server.url}/graphql`, { method: "POST", headers, body })).json();
      assert(answer.data?.addAlbumPhoto.albumPhoto, JSON.stringify(answer));
      return answer.data.addAlbumPhoto.albumPhoto;
    },
    async fill(guest, count, describe = () => ({})) {
      const photos = [];
      for (let index = 0; index < count; index++) photos.push(await album.add(guest, describe(index)));
      return photos;
    },
    read: async (fields, guest = keeper) =>
      (await guest.graphql(`query($id: ID!) { album(id: $id) { ${fields} } }`, { id })).album,
  };
  for (const member of members) await album.join(member);
  return album;
}
