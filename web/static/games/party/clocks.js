import { msUntil } from "../../core/clock.js";
import { h, render } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { cutOff } from "./pause.js";
import { t } from "./round-strings.js";

/** @import { Timer } from "./types.js" */

const URGENT_MS = 5000;

/**
 * What is on one of a turn's clocks now.
 * @param {Timer} timer
 * @param {"STRAY" | "HAND"} kind
 */
export function msLeft(timer, kind) {
  const stated = kind === "STRAY" ? timer.strayMs : timer.handMs;
  return timer.running === kind && timer.endsAt ? Math.min(stated, msUntil(timer.endsAt)) : stated;
}

/** A turn's two clocks and their total, counting down by the server's time. */
export class Clocks extends HTMLElement {
  /** @type {Timer | null} */
  #timer = null;
  #ticking = 0;

  connectedCallback() {
    this.setAttribute("role", "timer");
    this.setAttribute("aria-label", t("clocks"));
    this.#ticking = setInterval(() => this.#draw(), 200);
  }

  disconnectedCallback() {
    clearInterval(this.#ticking);
  }

  /** @param {Timer | null} timer */
  update(timer) {
    this.#timer = timer;
    this.#draw();
  }

  #draw() {
    const timer = this.#timer;
    if (!timer) return render(this);
    const unknown = timer.paused && cutOff();
    const seconds = (/** @type {"STRAY" | "HAND"} */ kind) => Math.ceil(msLeft(timer, kind) / 1000);
    const clock = (/** @type {"STRAY" | "HAND"} */ kind) => {
      const ms = msLeft(timer, kind);
      const running = timer.running === kind && !unknown;
      return h(
        "div.clock",
        {
          "data-kind": kind,
          class: { running, spent: !running && ms === 0, urgent: running && !timer.paused && ms <= URGENT_MS },
          style: { "--left": ms / timer.clockMs },
        },
        h("span", null, running && icon(timer.paused ? "pause" : "play"), t(kind)),
        h("b", null, unknown ? "?" : seconds(kind)),
        running && h("span.visually-hidden", null, t(timer.paused ? "paused" : "running")),
      );
    };
    const total = h(
      "div.clock.total",
      null,
      h("span", null, t("total")),
      h("b", null, unknown ? "?" : seconds("STRAY") + seconds("HAND")),
    );
    render(this, clock("STRAY"), clock("HAND"), total);
  }
}
customElements.define("jogak-clocks", Clocks);
