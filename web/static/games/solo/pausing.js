// Stopping and starting the clock. It is the server's clock, so the page may say that it stands still only from the
// answer to a pause until a resume is sent.

import { ApiError } from "../../core/api.js";
import { serverNow } from "../../core/clock.js";
import { connectionState } from "../../core/socket.js";
import { PAUSE_SOLO, RESUME_SOLO } from "./operations.js";

const RETRY_MS = 500;

/** Asks for pauses and resumes, and keeps what is still unanswered. */
export class Pausing {
  /** Whether a pause is wanted that the server has not confirmed. It is sent again until then. */
  stopping = false;
  /** @type {number | undefined} The server's time when a resume was sent whose outcome is not known. */
  resumeSentAt;
  #resumeAnswerLost = false;
  /** How many calls of `whileStopped` are under way, and whether one of them stopped the clock. */
  #works = 0;
  #stoppedForWork = false;
  #retry = 0;
  #store;

  /** @param {import("./store.js").SoloStore} store */
  constructor(store) {
    this.#store = store;
  }

  pause() {
    this.#setStopping(true);
    return this.#store.inTurn(() => this.#sendPause());
  }

  /** Unlike a pause it is never sent late, when the player may have gone. */
  resume() {
    this.#setStopping(false);
    return this.#store.inTurn(() => this.#sendResume());
  }

  /**
   * Stops a running clock for as long as `work` keeps the player from playing. A game that the
   * player had paused stays so.
   * @param {() => Promise<unknown>} work
   */
  async whileStopped(work) {
    const store = this.#store;
    const stop = async () => {
      if (store.runningSince === undefined || this.stopping) return;
      this.#stoppedForWork = true;
      this.#setStopping(true);
      await this.#sendPause();
    };
    const goOn = async () => {
      if (this.#works > 0 || !this.#stoppedForWork) return;
      this.#stoppedForWork = false;
      this.#setStopping(false);
      if (store.covered && !store.ending && !store.signal.aborted) await this.#sendResume();
    };
    this.#works++;
    store.inTurn(stop);
    try {
      await work();
    } finally {
      this.#works--;
      // If it fails, the cover stays, with its Resume.
      store.inTurn(goOn).catch(() => {});
    }
  }

  /** Call it whenever the server tells how the game stands. That settles a resume whose answer was lost. */
  heard() {
    if (!this.#resumeAnswerLost) return;
    this.#resumeAnswerLost = false;
    this.resumeSentAt = undefined;
    this.#store.changed();
  }

  /** @param {boolean} stopping */
  #setStopping(stopping) {
    this.stopping = stopping;
    this.#store.changed();
  }

  async #sendPause() {
    const store = this.#store;
    clearTimeout(this.#retry);
    if (!this.stopping || store.signal.aborted) return;
    try {
      if (store.runningSince !== undefined) await store.mutate(PAUSE_SOLO);
      this.#setStopping(false);
    } catch (error) {
      const waitMs = /** @type {ApiError} */ (error).retryAfterMs ?? RETRY_MS;
      this.#retry = setTimeout(() => store.inTurn(() => this.#sendPause()), waitMs);
    }
  }

  async #sendResume() {
    const store = this.#store;
    if (store.game.status !== "PAUSED") return;
    if (connectionState() !== "online") throw new ApiError("OFFLINE");
    this.#resumeAnswerLost = false;
    this.resumeSentAt ??= serverNow();
    store.changed();
    try {
      await store.mutate(RESUME_SOLO);
    } catch (error) {
      this.#resumeAnswerLost = error instanceof ApiError && error.code === "OFFLINE";
      throw error;
    } finally {
      if (!this.#resumeAnswerLost) this.resumeSentAt = undefined;
      store.changed();
    }
  }
}
