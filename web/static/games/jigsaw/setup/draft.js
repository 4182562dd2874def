import { ApiError, gql, REFUSAL } from "../../../core/api.js";
import { create } from "../../../core/create.js";
import { ChosenPhoto, fileOf, pictureArguments } from "../../../core/photo.js";
import { session } from "../../../core/session.js";
import { withProgress } from "../../../core/upload.js";
import { nearestCut } from "./counts.js";
import { t } from "./strings.js";

/** @import { Picture } from "../../../core/photo.js" */
/** @import { Photo } from "../../../core/types.js" */
/** @import { Sending } from "../../types.js" */
/** @import { Cut, Shape } from "./counts.js" */
/** @typedef {{ samePhotoAs: string, photo: Photo }} SamePhoto Another jigsaw's. That of a mystery has no thumbnail. */

const CREATE_JIGSAW = gql`mutation(
  $photo: Upload, $albumPhotoId: ID, $samePhotoAs: ID, $samePeopleAs: ID, $pieces: Int!, $shape: PieceShape!,
  $rotation: Boolean!, $title: String, $note: String, $mystery: Boolean!, $key: String
) {
  createJigsaw(
    photo: $photo, albumPhotoId: $albumPhotoId, samePhotoAs: $samePhotoAs, samePeopleAs: $samePeopleAs,
    pieces: $pieces, shape: $shape, rotation: $rotation, title: $title, note: $note, mystery: $mystery, key: $key
  ) {
    jigsaw { id } ${REFUSAL}
  }
}`;

/** The built-in picture at its largest. */
const USUAL_SIZE = { width: 4096, height: 3072 };

/** The choices for a jigsaw that is not yet made. */
export class Draft {
  /** @type {Picture | SamePhoto | "built-in" | undefined} */
  picture;
  count = 100;
  /** @type {Shape} */
  shape = "CLASSIC";
  rotation = false;
  title = "";
  note = "";
  mystery = false;
  /** The page that it was begun from. */
  back = "/";
  /** @type {{ roomId: string, others: { id: string, nickname: string }[] } | undefined} Who is seated with the maker. */
  company;
  /** @type {{ choices: string, cut: Promise<Cut | undefined> } | undefined} */
  #asked;

  /** The picture, if it is a file of this device. */
  get file() {
    return fileOf(this.picture);
  }

  /** The picture, if the server has it already. */
  get stored() {
    const { picture } = this;
    return typeof picture === "object" && !(picture instanceof ChosenPhoto) ? picture.photo : undefined;
  }

  get gift() {
    return this.mystery || this.note.trim() !== "";
  }

  /** A cut like the one that these choices will give. The server is asked only when they have changed. */
  cut() {
    const { width, height } = this.file?.size() ?? this.stored ?? USUAL_SIZE;
    const choices = JSON.stringify([width, height, this.count, this.shape]);
    if (this.#asked?.choices !== choices) {
      const cut = nearestCut({ width, height }, this.count, this.shape);
      this.#asked = { choices, cut };
      cut.catch(() => {
        this.#asked = undefined;
      });
    }
    return this.#asked.cut;
  }

  /**
   * Makes the jigsaw, and resolves to its id.
   * @param {Sending} sending
   * @returns {Promise<string>}
   */
  async create({ onProgress, signal }) {
    const { shape, rotation, mystery, file } = this;
    const cut = await this.cut();
    if (!cut) throw new ApiError("PHOTO_TOO_SMALL");
    const usualTitle = t(this.gift ? "giftName" : "usualName", { name: session.viewer?.nickname ?? "" });
    const args = {
      ...(await this.#source(cut, { onProgress, signal })),
      pieces: cut.count,
      shape,
      rotation,
      title: this.title.trim() || usualTitle,
      note: this.note.trim() || undefined,
      mystery,
      samePeopleAs: this.company?.roomId,
    };
    if (signal.aborted) throw new ApiError("CANCELLED");
    const upload = { photo: file, transport: file && withProgress(onProgress, signal) };
    return (await create(CREATE_JIGSAW, args, upload)).jigsaw.id;
  }

  /**
   * @param {Cut} cut
   * @param {Sending} sending
   */
  #source({ width, height }, sending) {
    const { picture } = this;
    if (typeof picture !== "object") return {};
    if ("samePhotoAs" in picture) return { samePhotoAs: picture.samePhotoAs };
    // The cut has the size that the server keeps for this count, which is one that iOS can draw.
    return pictureArguments(picture, sending, Math.max(width, height));
  }
}
