import { query } from "../core/api.js";
import { element, h, render } from "../core/dom.js";
import { takeText } from "../core/ime.js";
import { overSocket, subscribe } from "../core/socket.js";
import { action } from "../ui/action.js";
import { openDialog } from "../ui/dialog.js";
import { explain } from "../ui/errors.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { t } from "./strings.js";

/** @import { Message } from "../core/types.js" */
/** @typedef {{ nodes: Message[], pageInfo: { hasNextPage: boolean, endCursor: string | null } }} MessagePage */

const MESSAGE = "id playerId nickname text";
export const MESSAGE_PAGE = `nodes { ${MESSAGE} } pageInfo { hasNextPage endCursor }`;
const HISTORY = `query($id: ID!, $after: String) { room(id: $id) { messages(after: $after) { ${MESSAGE_PAGE} } } }`;

/** The room's chat: part of the page where there is space, and otherwise a sheet behind a button. */
export class Chat {
  /** It is one element wherever it is shown, so a half-written message survives a change of phase. */
  #panel = element("div.chat");
  #log = element("div.chat-log", { role: "log", "aria-label": t("messages"), tabindex: 0 });
  #wide = matchMedia("(min-width: 900px) and (min-height: 560px)");
  /** @type {import("../ui/dialog.js").Dialog | undefined} */
  #sheet;
  #unread = 0;
  #store;
  #messages;
  #pageInfo;

  /**
   * @param {import("./store.js").RoomStore} store
   * @param {MessagePage} latest
   */
  constructor(store, latest) {
    const { signal } = store;
    this.#store = store;
    this.#messages = latest.nodes.reverse();
    this.#pageInfo = latest.pageInfo;
    this.#wide.addEventListener("change", () => store.changed(), { signal });
    new ResizeObserver(() => this.#scrollToEnd()).observe(this.#log);
    subscribe(
      `subscription($id: ID!, $after: ID) { messagePosted(roomId: $id, afterId: $after) { ${MESSAGE} } }`,
      () => {
        const after = this.#messages.at(-1)?.id;
        if (!after) queueMicrotask(() => this.#catchUp());
        return { id: store.room.id, after };
      },
      { next: (data) => this.#receive(data.messagePosted), signal },
    );
    const field = {
      name: "text",
      "aria-label": t("message"),
      placeholder: t("message"),
      autocomplete: "off",
      enterkeyhint: "send",
    };
    const form = h(
      "form.row",
      { onsubmit: (/** @type {SubmitEvent} */ event) => this.#post(event) },
      h("input", field),
      h("button.primary.send", { "aria-label": t("send") }, icon("send")),
    );
    render(this.#panel, this.#log, form);
    this.#draw();
  }

  /** The chat as a card, on a screen that is wide enough. */
  docked() {
    if (!this.#wide.matches || this.#sheet) return null;
    this.#unread = 0;
    return h("section.card.chat-card", { "aria-label": t("chat") }, this.#panel);
  }

  /** The button that opens the sheet. CSS hides it beside a docked chat. */
  button() {
    const open = () => {
      this.#sheet = openDialog(t("chat"), () => this.#panel, "chat-sheet");
      this.#sheet.signal.addEventListener("abort", () => {
        this.#sheet = undefined;
        this.#store.changed();
      });
      this.#unread = 0;
      this.#store.changed();
    };
    const label = this.#unread ? t("chatUnread", { n: this.#unread }) : t("chat");
    const badge = this.#unread > 0 && h("span.badge", null, this.#unread);
    return h("button.round.chat-button", { "aria-label": label, title: label, onclick: open }, icon("chat"), badge);
  }

  /** @param {SubmitEvent} event */
  async #post(event) {
    event.preventDefault();
    const input = /** @type {HTMLFormElement} */ (event.currentTarget).text;
    const text = takeText(input);
    if (!text.trim()) return;
    try {
      await this.#store.send("postMessage", { text });
      this.#scrollToEnd();
    } catch (error) {
      input.value = text + input.value;
      toast(explain(error), "error");
    }
  }

  /** @param {Message} message */
  #receive(message) {
    if (this.#messages.some(({ id }) => id === message.id)) return;
    const atEnd = this.#log.scrollHeight - this.#log.scrollTop - this.#log.clientHeight < 60;
    this.#messages.push(message);
    this.#draw();
    if (atEnd) this.#scrollToEnd();
    this.#tell(message);
  }

  /** @param {Message} message */
  #tell(message) {
    if (this.#panel.isConnected || message.playerId === this.#store.room.me.id) return;
    this.#unread++;
    toast(`${message.nickname}: ${message.text}`, "chat");
    this.#store.changed();
  }

  /**
   * With no message to count from, a subscription misses those posted before it starts. This asks for
   * them right behind it on the same socket, and so runs again if that socket is lost.
   */
  async #catchUp() {
    const { data } = await overSocket({ query: HISTORY, variables: { id: this.#store.room.id } });
    if (!data?.room) return;
    const known = new Set(this.#messages.map(({ id }) => id));
    this.#prepend(data.room.messages);
    this.#scrollToEnd();
    for (const message of this.#messages) if (!known.has(message.id)) this.#tell(message);
  }

  async #loadEarlier() {
    const { room } = await query(HISTORY, { id: this.#store.room.id, after: this.#pageInfo.endCursor });
    if (room) this.#prepend(room.messages);
  }

  /** @param {MessagePage} page */
  #prepend({ nodes, pageInfo }) {
    const later = this.#messages.filter((message) => !nodes.some(({ id }) => id === message.id));
    this.#messages = [...nodes.reverse(), ...later];
    this.#pageInfo = pageInfo;
    this.#draw();
  }

  #scrollToEnd() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  #draw() {
    const bubble = (/** @type {Message} */ { id, playerId, nickname, text }) =>
      h(
        "p.bubble",
        { key: id, class: { mine: playerId === this.#store.room.me.id } },
        h("b", null, nickname),
        h("span", null, text),
      );
    render(
      this.#log,
      this.#pageInfo.hasNextPage && h("button.quiet", { onclick: action(() => this.#loadEarlier()) }, t("earlier")),
      this.#messages.length ? this.#messages.map(bubble) : h("p.muted", null, t("noMessages")),
    );
  }
}
