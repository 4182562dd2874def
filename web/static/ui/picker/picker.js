// The one way to a photo, for every game: this device's files, and the viewer's albums. It needs picker.css.

import { element, h, render } from "../../core/dom.js";
import { pref, setPref } from "../../core/prefs.js";
import { openDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { t as common } from "../strings.js";
import { albumsWithPhotos, yearsOf } from "./albums.js";
import { fileField } from "./field.js";
import { failure, PhotoGrid } from "./grid.js";
import { t } from "./strings.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Album } from "./albums.js" */
/** @import { Take } from "./field.js" */
/**
 * @typedef {object} Options
 * @property {Take} take
 * @property {AbortSignal} signal Aborts when the picker is no longer shown.
 * @property {Child} [other] A way on with no photo.
 * @property {boolean} [multiple] Whether several files can be chosen.
 * @property {Element | null} [scroller] What the picker scrolls in, if not the window.
 */

export class Picker {
  element = element("div.picker.stack");
  /** @type {Album[] | undefined} */
  #albums;
  /** @type {Album | undefined} */
  #album;
  /** @type {string[]} */
  #years = [];
  #year = "";
  /** @type {PhotoGrid | undefined} */
  #grid;
  /** @type {unknown} */
  #error;
  #options;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    options.signal.addEventListener("abort", () => this.#grid?.stop());
    this.#load();
  }

  #load = async () => {
    this.#error = undefined;
    this.#draw();
    try {
      this.#albums = await albumsWithPhotos();
      this.#openAlbum(pref("pickerAlbum"));
    } catch (error) {
      this.#error = error;
      this.#draw();
    }
  };

  /** @param {string | null} albumId The first album stands in for one that is not there. */
  async #openAlbum(albumId) {
    const album = this.#albums?.find(({ id }) => id === albumId) ?? this.#albums?.[0];
    this.#album = album;
    this.#years = [];
    this.#showYear("");
    // If this fails there is no jump to a year, and the grid says why.
    const years = album ? await yearsOf(album).catch(() => []) : [];
    if (album !== this.#album) return;
    this.#years = years;
    this.#draw();
  }

  /** @param {string} year Empty for the latest photos. */
  #showYear(year) {
    const { take, scroller = null, signal } = this.#options;
    if (signal.aborted) return;
    this.#year = year;
    this.#grid?.stop();
    const from = this.#album && { albumId: this.#album.id, takenBy: year ? `${year}-12-31` : undefined };
    this.#grid = from && new PhotoGrid(from, (photo) => take([photo]), scroller);
    this.#draw();
  }

  #draw() {
    const { take, multiple, other } = this.#options;
    const album = this.#album;
    const filesAlone = this.#albums?.length === 0;
    const files = h(
      "label.button.file.sunny.big",
      null,
      icon(filesAlone ? "photo" : "phone"),
      t(filesAlone ? "choose" : "fromDevice"),
      fileField(take, { multiple }),
    );
    const waiting = this.#error
      ? failure(this.#error, this.#load)
      : h("span.spinner", { role: "img", "aria-label": common("loading") });
    render(
      this.element,
      h(
        "div.picker-ways",
        { class: { alone: filesAlone } },
        filesAlone && icon("photo"),
        h("p", null, t("ask")),
        files,
        other,
      ),
      !this.#albums && h("div.picker-foot.stack.centred", null, waiting),
      album &&
        h(
          "section.stack",
          { "aria-label": t("photos", { title: album.title }) },
          this.#filters(album),
          this.#grid?.element,
        ),
    );
  }

  /** @param {Album} album */
  #filters(album) {
    const albums = this.#albums ?? [];
    const chooseAlbum = (/** @type {any} */ { target }) => {
      setPref("pickerAlbum", target.value);
      this.#openAlbum(target.value);
    };
    const chooseYear = (/** @type {any} */ { target }) => this.#showYear(target.value);
    const years = this.#years;
    return h(
      "div.row.picker-filters",
      null,
      albums.length > 1
        ? h(
            "select.grow",
            { "aria-label": t("album"), value: album.id, onchange: chooseAlbum },
            albums.map(({ id, title }) => h("option", { value: id }, title)),
          )
        : h("h2.grow", null, icon("album"), h("span.clip", null, album.title)),
      years.length > 1 &&
        h(
          "select.picker-year",
          { "aria-label": t("year"), value: this.#year, onchange: chooseYear },
          h("option", { value: "" }, t("latest")),
          years.map((year) => h("option", { value: year }, t("inYear", { year }))),
        ),
    );
  }
}

/**
 * The picker in a dialog, which closes at a choice.
 * @param {Take} take
 * @param {boolean} [multiple]
 */
export function openPicker(take, multiple) {
  const place = element("div");
  const { close, signal } = openDialog(t("choose"), () => place, "wide.picker-dialog");
  /** @type {Take} */
  const closeAndTake = (picked) => {
    close();
    return take(picked);
  };
  place.append(new Picker({ take: closeAndTake, signal, multiple, scroller: place.parentElement }).element);
}
