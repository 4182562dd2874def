import { h } from "../../core/dom.js";
import { nameOf, nextPlayer } from "../../room/player.js";
import { icon, iconButton } from "../../ui/icons.js";
import { withName } from "../../ui/long-name.js";
import { t as common } from "../../ui/strings.js";
import { Board } from "./board.js";
import { Clocks } from "./clocks.js";
import { Countdown } from "./countdown.js";
import { Handling } from "./handling.js";
import { partyBar } from "./menu.js";
import { END_TURN, JOIN_IN_AGAIN, RESUME_ROUND } from "./operations.js";
import { Original } from "./original.js";
import { pauseCover, pauseTitle } from "./pause.js";
import { releaseButton } from "./players.js";
import { t as game } from "./round-strings.js";
import { scores } from "./scores.js";
import { drawnOrder } from "./steps.js";
import { t } from "./strings.js";
import { tray } from "./tray.js";
import { voteCard } from "./vote.js";

/** @import { Piece } from "./types.js" */

const ORDER_SHOWN_MS = 2500;
const MISSED_TURNS_TO_RELEASE = 2;

/** The room during a round. */
export class Play {
  #board = new Board();
  #clocks = new Clocks();
  #countdown = new Countdown();
  #showingOrder = false;
  /** @type {number | undefined} */
  #turn;
  #round;
  #store;
  #handling;
  #original;

  /**
   * @param {import("./store.js").PartyStore} store
   * @param {HTMLElement} root
   */
  constructor(store, root) {
    this.#store = store;
    this.#round = store.room.round;
    this.#handling = new Handling(store, root, this.#board);
    this.#original = new Original(store);
    this.#board.zoom.listen(store.signal);
    this.#board.addEventListener("zoom", () => store.changed());
    store.addEventListener("lock", (event) => this.#board.celebrate(/** @type {CustomEvent<Piece>} */ (event).detail));
  }

  /** @param {import("../../room/chat.js").Chat} chat */
  view(chat) {
    const store = this.#store;
    const { room, timer } = store;
    const { pickedId, dragging } = this.#handling.input;
    this.#noticeChanges();
    this.#clocks.update(timer);
    if (room.photo) {
      const pieces = this.#handling.boardPieces();
      this.#board.update({
        size: room.photo,
        pieces,
        total: room.pieceCount,
        pickedId,
        liftedId: dragging ? pickedId : undefined,
      });
    }
    const overlays = room.pause
      ? pauseCover(room.pause, this.#resumeButton())
      : [
          this.#handling.study.view(this.#board),
          this.#original.peekView(),
          this.#showingOrder && !this.#picked && drawnOrder(store),
          voteCard(store, this.#countdown),
        ];
    const stage = h("div.stage", null, this.#board, overlays);
    const tall = Boolean(room.photo && room.photo.height > room.photo.width);
    return h(
      "div.fixed.play",
      { class: { mine: store.myTurn && !room.pause, paused: Boolean(room.pause), tall } },
      partyBar(store, this.#heading(), chat.button({ docks: true })),
      h(
        "main",
        // A tap on a piece studies it off turn, and plays it in turn.
        { "data-meaning": store.myTurn ? "play" : "study" },
        this.#clocks,
        stage,
        h("div.beside", null, this.#original.thumbnail(), this.#zoomButtons()),
        h("div.prompt", null, this.#prompt()),
        tray(store, this.#handling),
        this.#tools(),
        scores(store.seats, { ...store.roles, turnId: timer?.playerId }),
        chat.docked(),
      ),
    );
  }

  /** Whether the viewer has a piece that they could turn. */
  get #picked() {
    return Boolean(this.#handling.input.pickedId ?? this.#handling.study.shownId);
  }

  #resumeButton() {
    const store = this.#store;
    return (
      !store.me.latecomer && h("button.primary.big", { onclick: store.action(RESUME_ROUND) }, icon("play"), t("resume"))
    );
  }

  #noticeChanges() {
    const { room, timer } = this.#store;
    if (room.round !== this.#round) {
      this.#round = room.round;
      this.#board.zoom.reset();
      this.#showingOrder = true;
      setTimeout(() => {
        this.#showingOrder = false;
        this.#store.changed();
      }, ORDER_SHOWN_MS);
    }
    if (timer?.turn !== this.#turn) {
      this.#turn = timer?.turn;
      requestAnimationFrame(() =>
        document.querySelector('.scores [aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "center" }),
      );
    }
  }

  #heading() {
    const store = this.#store;
    const { timer, room } = store;
    if (!timer) return h("h1.clip", null, room.title);
    if (room.pause) return h("h1.clip", null, pauseTitle());
    const strays = store.pieces.all().some((piece) => piece.state === "STRAY");
    const next = nextPlayer(room.players, timer.playerId, strays);
    return [
      store.myTurn
        ? h("h1.clip", null, t("yourTurn"))
        : withName("h1", (values) => game("turnOf", values), store.name(timer.playerId)),
      next && h("p.clip.next", null, next.id === room.me.id ? t("youAreNext") : game("nextUp", { name: nameOf(next) })),
    ];
  }

  #prompt() {
    const store = this.#store;
    if (store.timer?.paused) return null;
    if (this.#handling.study.shownId) return h("p.muted", null, t("hintStudy"));
    if (!store.myTurn) return store.me.handCount > 0 && h("p.muted", null, t("hintWait"));
    return h("p", null, t(this.#handling.input.pickedId ? this.#handling.hint : "hintTake"));
  }

  #zoomButtons() {
    const { zoom } = this.#board;
    return h(
      "div.zoom",
      null,
      iconButton("minus", common("zoomOut"), () => zoom.zoomBy(1 / 1.6), { disabled: zoom.level === 1 }),
      iconButton("plus", common("zoomIn"), () => zoom.zoomBy(1.6)),
    );
  }

  #tools() {
    const store = this.#store;
    if (store.room.pause || store.me.latecomer) return null;
    const look = this.#original.button();
    if (store.me.away)
      return h("div.tools", null, look, h("button.primary", { onclick: store.action(JOIN_IN_AGAIN) }, t("comeBack")));
    const current = store.player(store.timer?.playerId);
    if (current && !store.myTurn && current.missedTurns >= MISSED_TURNS_TO_RELEASE) {
      return h("div.tools", null, look, releaseButton(store, current));
    }
    /**
     * @param {"left" | "right"} side
     * @param {string} label
     */
    const turner = (side, label) => {
      const onclick = () => this.#handling.rotate(side === "left" ? -90 : 90);
      return h(
        "button.sunny.turner",
        { "aria-label": label, title: label, disabled: !this.#picked, onclick },
        icon(side),
      );
    };
    const turn = store.timer?.turn;
    return h(
      "div.tools",
      null,
      look,
      turner("left", t("turnLeft")),
      turner("right", t("turnRight")),
      // A new button for each turn, so that a double tap can't also end a turn that comes straight back.
      h("button.end", { key: turn, disabled: !store.myTurn, onclick: store.action(END_TURN, { turn }) }, t("endTurn")),
    );
  }
}
