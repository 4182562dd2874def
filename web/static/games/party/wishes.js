import { ApiError } from "../../core/api.js";
import { UPDATE_SETTINGS } from "./operations.js";

/** @import { Settings } from "./types.js" */

export const SECONDS = { least: 5, most: 300 };

/** The settings as the host has just chosen them. On a slow line, the room hears of each choice much later. */
export class Wishes {
  /** @type {string | undefined} What is in the seconds' field, until it is taken as a wish. */
  typedSeconds;
  /** @type {Partial<Settings>} */
  #wished = {};
  /** @type {Promise<void> | undefined} */
  #saving;
  /** The room's version in the last answer. An update of that version or later includes the host's choices. */
  #savedVersion = 0;
  #store;

  /** @param {import("./store.js").PartyStore} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Settings} */
  get settings() {
    return { ...this.#store.room.settings, ...this.#unheard };
  }

  get #unheard() {
    return this.#saving || this.#store.room.version < this.#savedVersion ? this.#wished : {};
  }

  /**
   * Shows a change at once. Resolves when the server has it; a refusal undoes it.
   * @param {Partial<Settings>} change
   */
  change(change) {
    if ("turnSeconds" in change) this.typedSeconds = undefined;
    this.#wished = { ...this.#unheard, ...change };
    this.#saving ??= this.#save();
    this.#store.changed();
    return this.#saving;
  }

  /** Resolves when the server has every wish, also a number that is still being typed. */
  async saved() {
    if (this.typedSeconds === undefined) return this.#saving;
    const turnSeconds = Number(this.typedSeconds.normalize("NFKC"));
    const valid = Number.isInteger(turnSeconds) && turnSeconds >= SECONDS.least && turnSeconds <= SECONDS.most;
    if (!valid) throw new ApiError("turnSeconds");
    return this.change({ turnSeconds });
  }

  /** One request at a time, so that they can't overtake each other. */
  async #save() {
    try {
      for (let sent; sent !== this.#wished; ) {
        sent = this.#wished;
        this.#savedVersion = (await this.#store.send(UPDATE_SETTINGS, { settings: sent })).room.version;
      }
    } catch (error) {
      this.#wished = {};
      throw error;
    } finally {
      this.#saving = undefined;
      this.#store.changed();
    }
  }
}
