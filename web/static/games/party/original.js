import { ApiError } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { pref, setPref } from "../../core/prefs.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { PEEK_ORIGINAL } from "./operations.js";
import { t } from "./strings.js";

const PEEK_MS = 3000;

/** As much of the original as the difficulty allows: a thumbnail, peeks, or nothing. */
export class Original {
  /** @type {HTMLImageElement | undefined} */
  #peeked;
  #store;

  /** @param {import("./store.js").PartyStore} store */
  constructor(store) {
    this.#store = store;
  }

  button() {
    const { difficulty } = this.#store.room.settings;
    if (difficulty === "HARD" || this.#store.me.latecomer) return null;
    if (difficulty === "NORMAL") {
      const onclick = action(() => this.#peek(), { OFFLINE: t("peekFailed") });
      return h("button.look", { onclick }, icon("eye"), t("peek"));
    }
    const shown = pref("thumbnail") !== "hidden";
    const onclick = () => {
      setPref("thumbnail", shown ? "hidden" : "shown");
      this.#store.changed();
    };
    return h("button.look", { onclick, "aria-pressed": shown }, icon(shown ? "eye" : "hide"), t("original"));
  }

  thumbnail() {
    const store = this.#store;
    const image = () => {
      const src = !store.room.pause && store.room.photo?.thumbnailUrl;
      return src && h("img.print", { src, alt: t("original"), draggable: "false" });
    };
    if (!image() || store.room.settings.difficulty !== "EASY" || pref("thumbnail") === "hidden") return null;
    const enlarge = () => {
      const { close, signal } = store.dialog(t("original"), image, "enlarged");
      store.addEventListener("change", () => image() || close(), { signal });
    };
    return h("button.thumbnail", { onclick: enlarge, "aria-label": t("enlarge") }, image());
  }

  peekView() {
    return this.#peeked && h("div.peek", null, this.#peeked);
  }

  async #peek() {
    const { url } = await this.#store.send(PEEK_ORIGINAL);
    const image = Object.assign(new Image(), { src: url, alt: t("original"), className: "print" });
    // The three seconds are the player's, however slow the network.
    await image.decode().catch(() => Promise.reject(new ApiError("OFFLINE")));
    this.#peeked = image;
    this.#store.changed();
    await new Promise((resolve) => setTimeout(resolve, PEEK_MS));
    this.#peeked = undefined;
    this.#store.changed();
  }
}
