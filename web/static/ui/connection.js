import { connection, connectionState } from "../core/socket.js";
import { t } from "./strings.js";
import { showBanner, toast } from "./toast.js";

/** While this is on a screen, a banner shows for as long as the socket is down, or work is waiting for the server. */
export class ConnectionBanner extends HTMLElement {
  #down = false;
  #waiting = "";

  #update = () => {
    const state = connectionState();
    if (this.#down && state === "online") toast(t("online"));
    this.#down = state === "offline";
    this.dataset.state = state;
    if (!this.#down) showBanner(undefined, this.#waiting);
    else showBanner(t("offline"), this.#waiting && `${t("offlineBrief")} · ${this.#waiting}`);
  };

  /** @param {string} text A few words on what is waiting, or none. */
  setWaiting(text) {
    if (text === this.#waiting) return;
    this.#waiting = text;
    if (this.isConnected) this.#update();
  }

  connectedCallback() {
    connection.addEventListener("change", this.#update);
    this.#update();
  }

  disconnectedCallback() {
    connection.removeEventListener("change", this.#update);
    showBanner();
  }
}
customElements.define("jogak-connection", ConnectionBanner);
