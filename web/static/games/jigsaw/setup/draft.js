import { ApiError, gql, REFUSAL } from "../../../core/api.js";
import { create } from "../../../core/create.js";
import { withProgress } from "../../../core/photo.js";
import { nearestCut } from "./counts.js";

/** @import { ChosenPhoto } from "../../../core/photo.js" */
/** @import { Cut, Shape } from "./counts.js" */

const CREATE_JIGSAW = gql`mutation(
  $photo: Upload, $pieces: Int!, $shape: PieceShape!, $rotation: Boolean!, $title: String, $key: String
) {
  createJigsaw(photo: $photo, pieces: $pieces, shape: $shape, rotation: $rotation, title: $title, key: $key) {
    jigsaw { id } ${REFUSAL}
  }
}`;

/** The built-in picture at its largest. It also stands in for a photo that the browser can't measure. */
const USUAL_SIZE = { width: 4096, height: 3072 };

/** The choices for a jigsaw that is not yet made. */
export class Draft {
  /** @type {ChosenPhoto | "built-in" | undefined} */
  picture;
  count = 100;
  /** @type {Shape} */
  shape = "CLASSIC";
  rotation = false;
  title = "";
  /** @type {{ choices: string, cut: Promise<Cut | undefined> } | undefined} */
  #asked;

  get photo() {
    return this.picture === "built-in" ? undefined : this.picture;
  }

  /** A cut like the one that these choices will give. The server is asked only when they have changed. */
  cut() {
    const size = this.photo?.visible ? this.photo.size() : USUAL_SIZE;
    const choices = JSON.stringify([size, this.count, this.shape]);
    if (this.#asked?.choices !== choices) {
      const cut = nearestCut(size, this.count, this.shape);
      this.#asked = { choices, cut };
      cut.catch(() => {
        this.#asked = undefined;
      });
    }
    return this.#asked.cut;
  }

  /**
   * Makes the jigsaw, and resolves to its id.
   * @param {string} usualTitle
   * @param {(fraction: number) => void} onProgress
   * @param {AbortSignal} signal Cancels the upload.
   * @returns {Promise<string>}
   */
  async create(usualTitle, onProgress, signal) {
    const { shape, rotation } = this;
    const cut = await this.cut();
    if (!cut) throw new ApiError("PHOTO_TOO_SMALL");
    // The cut has the size that the server keeps for this count: at most 16 megapixels, which iOS can draw.
    const photo = await this.photo?.copy(Math.max(cut.width, cut.height));
    if (signal.aborted) throw new ApiError("CANCELLED");
    const args = { photo, pieces: cut.count, shape, rotation, title: this.title.trim() || usualTitle };
    const upload = { photo: this.photo, transport: photo && withProgress(onProgress, signal) };
    return (await create(CREATE_JIGSAW, args, upload)).jigsaw.id;
  }
}
