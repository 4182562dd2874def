import { gql, query } from "../core/api.js";
import { connection, connectionState } from "../core/socket.js";
import { t } from "./strings.js";
import { showBanner, toast } from "./toast.js";

const BLOCKED = gql`{ server { socketsBlocked } }`;

/** Once a socket has got through, a failure is the line's or the server's. */
let gotThrough = false;
connection.addEventListener("change", () => (gotThrough ||= connectionState() === "online"));

/** While this is on a screen, a banner shows for as long as the socket is down. */
export class ConnectionBanner extends HTMLElement {
  #down = false;
  #blocked = false;
  #brief = "";

  #update = () => {
    const state = connectionState();
    if (this.#down && state === "online") toast(t("online"));
    if (state === "online") this.#blocked = false;
    this.#down = state === "offline";
    this.dataset.state = state;
    if (this.#down && this.#blocked) showBanner(t("socketsBlocked"));
    else showBanner(this.#down ? t("offline") : undefined, this.#brief);
  };

  /** Runs after each failed attempt too. Only the server can tell a proxy's fault from the line's. */
  #changed = async () => {
    this.#update();
    if (!this.#down || gotThrough) return;
    const answer = await query(BLOCKED).catch(() => {});
    this.#blocked = Boolean(answer?.server.socketsBlocked);
    if (this.isConnected) this.#update();
  };

  /** @param {string} text A few words to show in the banner's place, on a screen that works without the socket. Empty for none. */
  setBrief(text) {
    if (text === this.#brief) return;
    this.#brief = text;
    if (this.isConnected) this.#update();
  }

  connectedCallback() {
    connection.addEventListener("change", this.#changed);
    this.#changed();
  }

  disconnectedCallback() {
    connection.removeEventListener("change", this.#changed);
    showBanner();
  }
}
customElements.define("jogak-connection", ConnectionBanner);
