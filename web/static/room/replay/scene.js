import { element, h, render } from "../../core/dom.js";
import { clamp } from "../../ui/zoom.js";
import { avatar, hueOf } from "../player.js";
import { Outlines } from "./outlines.js";
import { t } from "./strings.js";

/** @import { ReplayStep } from "../../core/types.js" */
/** @typedef {{ url: string, width: number, height: number }} Picture */

const LONGEST_FLIGHT_MS = 2500;

/** The board at any instant of a time-lapse. It depends on that instant alone, so it scrubs both ways. */
export class Scene {
  #landed = element("div");
  #flying = element("div");
  #label = element("div");
  /** @type {number | undefined} */
  #count;
  /** @type {Outlines | undefined} Draws the pieces that have outlines. Rectangular ones are each an element. */
  #outlines;
  #photo;
  #steps;

  /**
   * @param {Picture} photo
   * @param {HTMLImageElement} image The photo, loaded.
   * @param {ReplayStep[]} steps
   */
  constructor(photo, image, steps) {
    if (steps[0]?.outline) this.#outlines = new Outlines(image, steps);
    this.#photo = photo;
    this.#steps = steps;
    const style = { "--ratio": photo.width / photo.height, "--photo": `url(${JSON.stringify(photo.url)})` };
    this.element = element("div.replay-board", { role: "img", style }, this.#landed, this.#flying, this.#label);
  }

  /**
   * @param {number} atMs
   * @param {number} count How many pieces have landed by then.
   */
  show(atMs, count) {
    const [last, next] = [this.#steps[count - 1], this.#steps[count]];
    render(this.#flying, next && !this.#outlines && this.#flight(next, atMs, last?.atMs ?? 0));
    if (count === this.#count) return;
    this.#count = count;
    this.element.setAttribute("aria-label", t("picture", { n: count, total: this.#steps.length }));
    this.#outlines?.show(count);
    render(
      this.#landed,
      this.#outlines?.canvas ?? this.#steps.slice(0, count).map((step) => this.#piece(step, { latest: step === last })),
    );
    render(this.#label, last && this.#nameTag(last));
  }

  /**
   * The next piece, on its way up from below the board.
   * @param {ReplayStep} step
   * @param {number} atMs
   * @param {number} earliestMs
   */
  #flight(step, atMs, earliestMs) {
    const left = (step.atMs - atMs) / Math.min(step.atMs - earliestMs, LONGEST_FLIGHT_MS);
    if (left >= 1) return null;
    const away = left ** 2;
    const x = (this.#photo.width / 2 - step.left) / step.width - 0.5;
    const y = (this.#photo.height - step.top) / step.height + 0.3;
    const pose = {
      transform: `translate(${x * away * 100}%, ${y * away * 100}%) rotate(${away * (x > 0 ? 25 : -25)}deg)`,
    };
    return this.#piece(step, { flying: true }, pose);
  }

  /**
   * @param {ReplayStep} step
   * @param {Record<string, boolean>} classes
   * @param {Record<string, string>} [pose]
   */
  #piece({ left, top, width, height, nickname }, classes, pose) {
    const photo = this.#photo;
    const style = {
      left: percent(left, photo.width),
      top: percent(top, photo.height),
      width: percent(width, photo.width),
      height: percent(height, photo.height),
      "background-size": `${percent(photo.width, width)} ${percent(photo.height, height)}`,
      "background-position": `${percent(left, photo.width - width)} ${percent(top, photo.height - height)}`,
      "--hue": hueOf(nickname),
      ...pose,
    };
    return h("i.replay-piece", { class: classes, style });
  }

  /** @param {ReplayStep} step */
  #nameTag(step) {
    const { width, height } = this.#photo;
    const x = percent(step.left + step.width / 2, width);
    // On the piece's edge that faces the middle, so as not to hide it.
    const below = step.top + step.height / 2 < height / 2;
    const edge = below ? step.top + step.height : step.top;
    const y = percent(clamp(edge, height * 0.15, height * 0.85), height);
    // Anchored by the same fraction of its own width, so it never leaves the board.
    const style = { left: x, top: y, "--pose": `translate(-${x}, ${below ? -20 : -80}%)` };
    // Each new element plays the pop animation. Pieces with outlines come too fast for each to have one.
    return h(
      "span.replay-name",
      { key: step.outline ? step.playerId : step.atMs, style },
      avatar(step),
      h("b.clip", null, step.nickname),
    );
  }
}

/**
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  return `${whole ? (100 * part) / whole : 0}%`;
}
