import { h, render } from "../../core/dom.js";
import { inDigits, inWords } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/toast.js";
import { t } from "./strings.js";

const URGENT_SECONDS = 10;
const SPOKEN_SECONDS = [60, URGENT_SECONDS];

/** The time left, counting down by the server's time. At zero it waits: the loss is the server's to declare. */
export class SoloClock extends HTMLElement {
  #ticking = 0;
  #seconds = 0;
  #store;

  /** @param {import("./store.js").SoloStore} store */
  constructor(store) {
    super();
    this.#store = store;
  }

  connectedCallback() {
    this.setAttribute("role", "timer");
    this.setAttribute("aria-label", t("timeLeft"));
    this.#ticking = setInterval(() => this.draw(), 200);
  }

  disconnectedCallback() {
    clearInterval(this.#ticking);
  }

  draw() {
    const { game, msLeft, runningSince } = this.#store;
    const seconds = Math.ceil(msLeft / 1000);
    const running = runningSince !== undefined;
    if (running && SPOKEN_SECONDS.some((mark) => seconds <= mark && this.#seconds > mark)) {
      announce(t("hurry", { time: inWords(seconds) }));
    }
    this.#seconds = seconds;
    const look = {
      "data-kind": "SOLO",
      class: { running, urgent: running && seconds <= URGENT_SECONDS },
      style: { "--left": msLeft / (game.limitSeconds * 1000) },
    };
    render(this, h("div.clock", look, icon("clock"), h("b", null, inDigits(seconds))));
    return this;
  }
}
customElements.define("jogak-solo-clock", SoloClock);
