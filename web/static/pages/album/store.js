import { gql, mutate } from "../../core/api.js";
import { session } from "../../core/session.js";
import { subscribe } from "../../core/socket.js";
import { openDialog } from "../../ui/dialog.js";
import { Grid } from "./grid.js";
import { PhotoList } from "./photos.js";

/** @import { Album } from "./types.js" */

const FOLLOW = gql`subscription($id: ID!) {
  albumUpdated(albumId: $id) {
    id version title code joinUrl timeZone keptByMe members { id nickname tag } keepers { id }
    months { month photoCount }
    folder { state filesFound filesRead finishedAt problem unreadableCount unreadable { name cause } }
  }
}`;

/** One visit to an album: what is known of it, and how far it is scrolled. Fires "change". */
export class AlbumStore extends EventTarget {
  photos = new PhotoList();
  grid = new Grid(this.photos);
  viewerId = session.viewer?.id;
  /** @type {number | undefined} The index of the photo that was last shown large, until the grid is back. */
  lastShown;
  /** Whether the viewer is leaving or deleting the album, and so needs no telling that it is gone. */
  leaving = false;
  /** @type {Album | undefined} */
  #album;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
  }

  get loaded() {
    return Boolean(this.#album);
  }

  /** Only once it is `loaded`. */
  get album() {
    return /** @type {Album} */ (this.#album);
  }

  /** A platform chooses its albums' members itself, and they are the only albums with no keeper. */
  get ofPlatform() {
    return this.album.keepers.length === 0;
  }

  /**
   * @param {(error: import("../../core/api.js").ApiError) => void} error It is over, as when the viewer is removed.
   * @param {AbortSignal} signal
   */
  follow(error, signal) {
    const next = (/** @type {{ albumUpdated: Album }} */ { albumUpdated: album }) => {
      this.#album = album;
      this.photos.update(album);
      this.dispatchEvent(new Event("change"));
    };
    subscribe(FOLLOW, { id: this.id }, { next, error, signal });
  }

  /**
   * @param {import("../../core/api.js").Document} document A mutation that takes the album as `$id`.
   * @param {Record<string, unknown>} [variables]
   */
  send(document, variables) {
    return mutate(document, { id: this.id, ...variables });
  }

  /**
   * A dialog that is drawn again whenever the album changes.
   * @type {typeof openDialog}
   */
  dialog(title, body, className) {
    const dialog = openDialog(title, body, className);
    this.addEventListener("change", dialog.update, { signal: dialog.signal });
    return dialog;
  }
}
