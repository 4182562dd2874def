import { connection, connectionState } from "../core/socket.js";
import { t } from "./strings.js";
import { showBanner, toast } from "./toast.js";

/** While this is on a screen, a banner shows for as long as the socket is down. */
export class ConnectionBanner extends HTMLElement {
  #down = false;
  #brief = "";

  #update = () => {
    const state = connectionState();
    if (this.#down && state === "online") toast(t("online"));
    this.#down = state === "offline";
    this.dataset.state = state;
    showBanner(this.#down ? t("offline") : undefined, this.#brief);
  };

  /** @param {string} text A few words to show in the banner's place, on a screen that works without the socket. Empty for none. */
  setBrief(text) {
    if (text === this.#brief) return;
    this.#brief = text;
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
