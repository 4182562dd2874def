import { connection, connectionState } from "../core/socket.js";
import { t } from "./strings.js";
import { showBanner, toast } from "./toast.js";

/** While this is on a screen, a banner shows for as long as the socket is down, or work is waiting for the server. */
export class ConnectionBanner extends HTMLElement {
  #down = false;
  /** @type {{ text: string, detail: string } | undefined} */
  #work;

  #update = () => {
    const state = connectionState();
    if (this.#down && state === "online") toast(t("online"));
    this.#down = state === "offline";
    this.dataset.state = state;
    showBanner(this.#down ? t("offline") : this.#work?.text, this.#work?.detail);
  };

  /** @param {{ text: string, detail: string }} [work] What is waiting. While the socket is down, only its `detail` shows. */
  setWork(work) {
    if (work?.detail === this.#work?.detail) return;
    this.#work = work;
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
