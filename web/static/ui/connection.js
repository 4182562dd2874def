import { h, render } from "../core/dom.js";
import { connection, connectionState } from "../core/socket.js";
import { t } from "./strings.js";
import { toast } from "./toast.js";

/** A banner for as long as the socket is down. */
export class ConnectionBanner extends HTMLElement {
  #down = false;

  #update = () => {
    const state = connectionState();
    if (this.#down && state === "online") toast(t("online"));
    this.#down = state === "offline";
    this.dataset.state = state;
    render(this, this.#down && h("p", null, h("span.spinner"), t("offline")));
  };

  connectedCallback() {
    this.setAttribute("role", "alert");
    connection.addEventListener("change", this.#update);
    this.#update();
  }

  disconnectedCallback() {
    connection.removeEventListener("change", this.#update);
  }
}
customElements.define("jogak-connection", ConnectionBanner);
