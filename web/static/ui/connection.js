import { connection, connectionState } from "../core/socket.js";
import { t } from "./strings.js";
import { showBanner, toast } from "./toast.js";

/** While this is on a screen, a banner shows for as long as the socket is down. */
export class ConnectionBanner extends HTMLElement {
  #down = false;

  #update = () => {
    const state = connectionState();
    if (this.#down && state === "online") toast(t("online"));
    this.#down = state === "offline";
    this.dataset.state = state;
    showBanner(this.#down ? t("offline") : undefined);
  };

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
