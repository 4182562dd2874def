import { gql } from "../core/api.js";
import { h } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { subscribe } from "../core/socket.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";

const INVITED = gql`subscription { invitationsUpdated { id inviter { nickname } room { title } } }`;
const SEATED = gql`subscription { givenSeatUpdated { id code title host { nickname } } }`;

const t = strings({
  waiting: ["Another puzzle is waiting", "다른 퍼즐이 기다려요"],
  invited: ["{name} is asking you to another puzzle.", "{name} 님이 다른 퍼즐에 초대했어요."],
  seated: ["{name} has a new puzzle for you.", "{name} 님이 새 퍼즐을 준비했어요."],
  later: ["Later", "나중에"],
  go: ["Go", "가기"],
  goTo: ["Go to {title}", "{title} 퍼즐로 가기"],
});

/** @typedef {{ path: string, title: string, text: string }} Call */

/**
 * The invitations and given seats that arrive while the player is in a room. Each is said once, and then waits
 * behind a button in the bar, where it covers nothing.
 */
export class Calls {
  /** @type {Map<string, Call[]>} By subscription. */
  #waiting = new Map();
  /** @type {Set<Call["path"]>} */
  #putOff = new Set();
  #store;

  /** @param {import("./store.js").RoomStore} store */
  constructor(store) {
    this.#store = store;
    this.#follow(INVITED, ({ invitationsUpdated }) =>
      invitationsUpdated.map((/** @type {any} */ { id, inviter, room }) => ({
        path: `/invitation/${id}`,
        title: room.title,
        text: t("invited", { name: inviter.nickname }),
      })),
    );
    this.#follow(SEATED, ({ givenSeatUpdated: room }) =>
      room && room.id !== store.room.id
        ? [{ path: `/join/${room.code}`, title: room.title, text: t("seated", { name: room.host.nickname }) }]
        : [],
    );
  }

  /**
   * @param {import("../core/api.js").Document} document
   * @param {(data: any) => Call[]} callsIn
   */
  #follow(document, callsIn) {
    /** @type {Call[] | undefined} Those from before the player came, which the first screen shows. */
    let old;
    const next = (/** @type {any} */ data) => {
      const all = callsIn(data);
      const isIn = (/** @type {Call[]} */ calls) => (/** @type {Call} */ call) =>
        calls.some(({ path }) => path === call.path);
      old = (old ?? all).filter(isIn(all));
      const [before, isOld] = [this.#waiting.get(document) ?? [], isIn(old)];
      const fresh = all.filter((call) => !isOld(call));
      for (const call of fresh) {
        if (isIn(before)(call)) continue;
        this.#putOff.delete(call.path);
        toast(call.text);
      }
      this.#waiting.set(document, fresh);
      if (fresh.length || before.length) this.#store.changed();
    };
    subscribe(document, {}, { next, signal: this.#store.signal });
  }

  get #calls() {
    return [...this.#waiting.values()].flat().filter(({ path }) => !this.#putOff.has(path));
  }

  /** Nothing, while no other puzzle is waiting. */
  button() {
    if (!this.#calls.length) return null;
    const label = t("waiting");
    const putOff = () => {
      for (const { path } of this.#calls) this.#putOff.add(path);
      this.#store.changed();
    };
    const open = () => {
      const dialog = this.#store.dialog(label, () => [
        h("ul.list", null, this.#calls.map(row)),
        h("button.quiet", { onclick: putOff }, t("later")),
      ]);
      const closeIfEmpty = () => this.#calls.length || dialog.close();
      this.#store.addEventListener("change", closeIfEmpty, { signal: dialog.signal });
    };
    return h("button.round.called", { key: "calls", "aria-label": label, title: label, onclick: open }, icon("mail"));
  }
}

/** @param {Call} call */
function row({ path, title, text }) {
  return h(
    "li",
    { key: path },
    h("div.grow", null, h("h3.clip", null, title), h("p.muted", null, text)),
    h("a.button.primary", { href: path, "aria-label": t("goTo", { title }) }, t("go")),
  );
}
