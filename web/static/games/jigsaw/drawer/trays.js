import { explain } from "../../../ui/errors.js";
import { cue } from "../../../ui/sound.js";
import { announce, toast } from "../../../ui/toast.js";
import { DRAWER, freeName, kindOf, LONGEST_TRAY_NAME, MOST_TRAYS } from "../state/trays.js";
import { t as tableText } from "../strings.js";
import { CREATE_TRAY, DELETE_TRAY, PUT_BACK_PIECES, PUT_IN_TRAY, RENAME_TRAY, TIP_TRAY } from "./operations.js";
import { showBesideFrame } from "./seen.js";
import { t } from "./strings.js";

/** @import { ApiError, Document } from "../../../core/api.js" */
/** @import { Play } from "../play.js" */
/** @import { Drop } from "../state/snap.js" */

/** Stands for the id of a tray that the server has yet to make, so that its pieces leave the table at once. */
const COMING_TRAY = 2 ** 31 - 1;

/** What a player does with the table's trays, by whichever means of input. */
export class Trays {
  /** @type {Set<string>} The names of trays that the server has yet to make. */
  #coming = new Set();
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  get all() {
    return this.#play.store.live.trays;
  }

  get isFull() {
    return this.names().length >= MOST_TRAYS;
  }

  /** @param {number | undefined} id */
  find(id) {
    return this.all.find((tray) => tray.id === id);
  }

  names() {
    return [...new Set([...this.all.map(({ name }) => name), ...this.#coming])];
  }

  /**
   * A name for a new tray that no other has: after its pieces if they are of a kind, or else after its place.
   * @param {number[]} pieces
   */
  nameFor(pieces) {
    const kind = kindOf(this.#play.scene.table, this.#play.colours, pieces);
    if (!kind) return freeName(this.names(), (n) => t("numbered", { n: this.names().length + n }));
    const word = kind === "edges" ? t(kind) : tableText(kind).replace(/^./, (first) => first.toUpperCase());
    return freeName(this.names(), (n) => (n > 1 ? `${word} ${n}` : word));
  }

  /**
   * @param {number[]} groups To start it with.
   * @param {string} [name]
   */
  async make(groups, name) {
    if (this.isFull) return toast(t("tooManyTrays", { n: MOST_TRAYS }));
    const pieces = this.#takeSingles(groups);
    if (groups.length && !pieces.length) return;
    name ??= this.nameFor(pieces);
    this.#coming.add(name);
    const made = await this.#send(CREATE_TRAY, { name, pieces }, this.#dropsInto(COMING_TRAY, pieces));
    this.#coming.delete(name);
    if (!made?.trayId) return;
    toast(t("made", { name }));
    this.#play.drawer.tabs.scrollTo(made.trayId);
  }

  /**
   * @param {number} trayId
   * @param {string} name
   */
  rename(trayId, name) {
    return this.#send(RENAME_TRAY, { trayId, name });
  }

  /**
   * Puts the single pieces among some groups in a tray, or back in the drawer.
   * @param {number} trayId
   * @param {number[]} groups
   */
  put(trayId, groups) {
    const { table } = this.#play.scene;
    const tray = this.find(trayId);
    if (!tray && trayId !== DRAWER) return toast(t("trayGone"));
    const pieces = this.#takeSingles(groups).filter((piece) => !tray || table.tray[piece] !== trayId);
    if (!pieces.length) return;
    const drops = this.#dropsInto(trayId, pieces);
    if (tray) this.#play.moves.send(PUT_IN_TRAY, { trayId, pieces }, drops, refuse);
    else this.#play.moves.send(PUT_BACK_PIECES, { pieces }, drops, refuse);
    const say = pieces.length > 1 ? toast : announce;
    say(t(tray ? "putInTray" : "putInDrawer", { n: pieces.length, name: tray?.name ?? "" }));
  }

  /** @param {number} trayId */
  tip(trayId) {
    return this.#empty(TIP_TRAY, trayId);
  }

  /** @param {number} trayId */
  delete(trayId) {
    return this.#empty(DELETE_TRAY, trayId);
  }

  /**
   * Lays a tray's pieces out near where the player is looking, and shows them.
   * @param {Document} operation
   * @param {number} trayId
   */
  async #empty(operation, trayId) {
    const { scene, hand, marks, drawer } = this.#play;
    const near = { x: Math.round(scene.camera.x), y: Math.round(scene.camera.y) };
    const moved = (await this.#send(operation, { trayId, near }))?.moved;
    if (!moved?.length) return;
    toast(t("tipped", { n: moved.length }));
    // After an outage the player may be in the middle of something else.
    if (hand.lift) return;
    if (drawer.trayId === trayId) drawer.lookInto(DRAWER);
    marks.set({ found: moved });
    showBesideFrame(scene, scene.table.groupBox(...moved));
  }

  /**
   * The pieces among some groups that can be put away. They are in the drawer's order, which a tray is then tipped out
   * in. The groups stop being selected or chosen, and the player is told of any that stay.
   * @param {number[]} groups
   */
  #takeSingles(groups) {
    const { scene, marks, hand, order } = this.#play;
    const taken = new Set(groups);
    const singles = order.filter((piece) => taken.has(piece) && scene.table.isSingle(piece));
    if (singles.length < taken.size) toast(t("joinedStay"));
    marks.set({ selected: marks.selected.filter((piece) => !taken.has(piece)), chosen: undefined });
    return singles.filter((piece) => hand.mayTake(piece));
  }

  /**
   * What to show until the server answers. It alone knows where a piece that leaves a tray for the drawer will
   * lie, so meanwhile that is where the piece last lay.
   * @param {number} trayId
   * @param {number[]} pieces
   * @returns {Drop[]}
   */
  #dropsInto(trayId, pieces) {
    const { table } = this.#play.scene;
    return pieces
      .filter((piece) => table.tray[piece] !== trayId)
      .map((piece) => ({ piece, ...table.pose(piece), tray: trayId }));
  }

  /**
   * Makes a move whose result can't be shown until the server answers.
   * @param {Document} operation
   * @param {Record<string, unknown>} variables
   * @param {Drop[]} [drops]
   */
  #send(operation, variables, drops = []) {
    const { moves } = this.#play;
    if (moves.wouldWait) toast(t("later"));
    return moves.send(operation, variables, drops, refuse);
  }
}

/** @param {ApiError} error */
function refuse(error) {
  const wording = {
    NOT_FOUND: t("trayGone"),
    INVALID_INPUT: t("badName", { n: LONGEST_TRAY_NAME }),
  };
  cue("refused");
  toast(explain(error, wording), "error");
}
