import { msUntil } from "../../core/clock.js";

/** The whole seconds until a server instant, kept up to date. */
export class Countdown extends HTMLElement {
  #endsAt = "";
  #ticking = 0;

  connectedCallback() {
    this.setAttribute("role", "timer");
    this.#ticking = setInterval(() => this.until(this.#endsAt), 250);
  }

  disconnectedCallback() {
    clearInterval(this.#ticking);
  }

  /** @param {string} endsAt */
  until(endsAt) {
    this.#endsAt = endsAt;
    this.textContent = String(Math.ceil(msUntil(endsAt) / 1000));
    return this;
  }
}
customElements.define("jogak-countdown", Countdown);
