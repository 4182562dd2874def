import { h, isTyping } from "../../core/dom.js";
import { navigate } from "../../core/router.js";
import { action } from "../../ui/action.js";
import { berth } from "../../ui/berth.js";
import { confetti } from "../../ui/confetti.js";
import { inWords } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { homeButton } from "../../ui/page.js";
import { muteButton } from "../../ui/sound.js";
import { announce } from "../../ui/toast.js";
import { GridBoard, zoomButtons } from "./board.js";
import { SoloClock } from "./clock.js";
import { cover } from "./cover.js";
import { Handling, placeName } from "./handling.js";
import { pressByKey, yesOrNo } from "./keys.js";
import { timeTaken } from "./news.js";
import { keepOneStop, roveWithArrows } from "./roving.js";
import { t } from "./strings.js";
import { reset, tools } from "./tools.js";
import { Tray } from "./tray.js";

/** @import { SoloStore, Tile } from "./store.js" */

/** The solo game's screen. */
export class Play {
  #store;
  #board;
  #tray;
  #clock;
  #handling;
  /** Changes when the tiles come or go: at a pause, a reset and the end. */
  #stage = "";
  /** Whether the player asked which tiles of the full board are wrong. */
  #showingMisplaced = false;

  /**
   * @param {SoloStore} store
   * @param {HTMLElement} root
   */
  constructor(store, root) {
    this.#store = store;
    this.#board = new GridBoard(store);
    this.#tray = new Tray(store);
    this.#clock = new SoloClock(store);
    this.#handling = new Handling(store, root, this.#board, this.#tray.element);
    for (const zone of [this.#board, this.#tray]) roveWithArrows(zone.element, () => this.#handling.input.pickedId);
    // When a key moves the focus, its keyup event fires on the tile that now has the focus.
    this.#board.element.addEventListener("keyup", ({ target }) => {
      const focused = /** @type {HTMLElement} */ (target);
      const cell = store.tiles.find((tile) => tile.id === focused.dataset.piece)?.cell;
      if (typeof cell === "number" && !this.#handling.picked) this.#board.reveal(cell);
    });
    addEventListener("keydown", (event) => isTyping(event) || pressByKey(root, event), { signal: store.signal });
  }

  view() {
    const store = this.#store;
    const { game, covered, over } = store;
    const { photo, rows, columns, status, waiting } = game;
    const unconfirmed = covered && store.runningSince !== undefined;
    const shown = over ? status : !store.loaded ? "LOADING" : waiting ? "WAITING" : unconfirmed ? "ASKING" : status;
    if (!store.full) this.#showingMisplaced = false;
    this.#drawTiles();
    const stage = `${over} ${covered} ${game.tiles[0].id}`;
    if (this.#stage && stage !== this.#stage) queueMicrotask(() => this.#enterStage());
    this.#stage = stage;
    const heading = [
      h("h1.clip", null, t("title")),
      h("p.clip", null, t("progress", { n: store.placedCount, total: rows * columns })),
    ];
    return h(
      "div.fixed.solo",
      { "data-status": shown, style: { "--ratio": photo.width / photo.height } },
      h(
        "header.bar",
        null,
        homeButton(),
        h("div.grow", null, heading),
        !game.untimed && this.#clock.draw(),
        muteButton(() => store.changed()),
      ),
      h(
        "main",
        { class: { covered } },
        h("div.solo-stage", null, this.#board.element, waiting && this.#readyNote()),
        over ? this.#result() : h("div.solo-side", null, this.#helpers(), this.#tray.element, this.#offerToShow()),
        covered && cover(store),
        status === "WON" && confetti(),
      ),
      tools(store),
    );
  }

  /** Shows the whole board at the end, and restores the focus if the tile that had it was removed. */
  #enterStage() {
    const { over, covered, game } = this.#store;
    const { zoom } = this.#board;
    if (over || game.waiting) zoom.zoomBy(1 / zoom.level);
    if (!over && document.activeElement?.matches("button, a, dialog, dialog *, .screen")) return;
    const stop = (/** @type {string} */ zone) => document.querySelector(`${zone} [tabindex="0"]`);
    const target =
      over || covered
        ? document.querySelector(".solo-result, .solo-cover button")
        : (stop(".solo-tray") ?? stop(".solo-board"));
    /** @type {HTMLElement | null} */ (target)?.focus();
  }

  #drawTiles() {
    const store = this.#store;
    const { picked, aim, by, input } = this.#handling;
    const tiles = store.covered ? [] : store.tiles;
    /**
     * @param {Tile} tile
     * @param {Record<string, string>} [style]
     */
    const drawTile = (tile, style) => {
      const image = h("img", { src: tile.imageUrl, alt: "", draggable: "false" });
      if (store.over) return h("div.solo-tile", { key: tile.id, style }, image);
      const n = tiles.indexOf(tile) + 1;
      const label =
        tile.cell === null ? t("tile", { n }) : t("tileAt", { n, place: placeName(tile.cell, store.game.columns) });
      const isPicked = tile.id === picked?.id;
      const lifted = isPicked && (input.dragging || by === "key");
      const misplaced = this.#showingMisplaced && tile.misplaced;
      const props = {
        key: tile.id,
        "data-piece": tile.id,
        "aria-label": misplaced ? t("misplaced", { label }) : label,
        "aria-pressed": isPicked,
      };
      return h("button.solo-tile", { ...props, class: { lifted, misplaced }, style }, image);
    };
    const aiming = picked && aim !== undefined && (input.dragging || by === "key");
    this.#board.update(
      tiles,
      drawTile,
      aiming ? { cell: aim, imageUrl: by === "key" ? picked.imageUrl : undefined } : undefined,
    );
    this.#tray.update(tiles, drawTile);
    keepOneStop(this.#board.element);
    keepOneStop(this.#tray.element);
  }

  #helpers() {
    const store = this.#store;
    const { picked, by, input } = this.#handling;
    const { zoom } = this.#board;
    const idle = store.full
      ? this.#showingMisplaced
        ? "promptMisplaced"
        : "promptFull"
      : zoom.level > 1
        ? "promptZoomed"
        : "promptTake";
    const prompt = !picked ? idle : input.dragging ? "promptDrag" : by === "key" ? "promptKeys" : "promptPlace";
    const onBoard = picked && picked.cell !== null && !input.dragging;
    return h(
      "div.solo-helpers",
      null,
      h("p.grow", berth("row"), t(prompt)),
      onBoard && h("button", { "aria-keyshortcuts": "Delete", onclick: () => this.#handling.putBack() }, t("putBack")),
      zoomButtons(zoom),
    );
  }

  /** It lies over the tray, which is empty by then. */
  #offerToShow() {
    const store = this.#store;
    const n = store.tiles.filter((tile) => tile.misplaced).length;
    if (n === 0 || !store.full || this.#showingMisplaced || this.#handling.picked) return undefined;
    const onclick = () => {
      this.#showingMisplaced = true;
      this.#board.zoom.reset();
      store.changed();
      /** @type {HTMLElement | null} */ (this.#board.element.querySelector(".misplaced"))?.focus();
      announce(t("misplacedCount", { n }));
    };
    return h("button.sunny.solo-offer", { onclick }, icon("eye"), t("showMisplaced"));
  }

  #readyNote() {
    const { rows, columns, limitSeconds, untimed } = this.#store.game;
    const help = untimed ? "readyHelpUntimed" : "readyHelp";
    const limit = t(untimed ? "readyUntimed" : "ready", { size: `${rows} × ${columns}`, time: inWords(limitSeconds) });
    return h("div.solo-ready", null, h("h2", null, limit), h("p", null, t(this.#store.loaded ? help : "loadingTiles")));
  }

  #result() {
    const store = this.#store;
    const won = store.game.status === "WON";
    return h(
      "section.card.stack.centred.solo-result",
      { tabindex: -1 },
      h("h2", null, icon(won ? "star" : "clock"), t(won ? "WON" : "LOST")),
      won && !store.game.untimed && h("p.solo-took", null, timeTaken(store.game)),
      store.bestTimes.verdict(),
      h("p", null, t("again")),
      yesOrNo(
        action(() => reset(store)),
        // The game is kept, so that "Play alone" finds its photo and size again.
        () => navigate("/", { replace: true }),
      ),
    );
  }
}
