import { h } from "../../../core/dom.js";
import { confirmDialog, openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/toast.js";
import { byKind, DRAWER, isTaken, LONGEST_TRAY_NAME, MOST_TRAYS } from "../state/trays.js";
import { t as tableText } from "../strings.js";
import { t } from "./strings.js";

/** @import { Child } from "../../../core/dom.js" */
/** @import { Play } from "../play.js" */
/** @import { Tray } from "../state/live.js" */
/** @typedef {{ label: string, pieces: number[] }} Batch Pieces that can be put in a tray all at once. */

/**
 * Asks for a new tray's name, and what to start it with.
 * @param {Play} play
 * @param {number[]} chosen
 */
export function askForNewTray(play, chosen) {
  const { trays } = play.drawer;
  if (trays.isFull) return toast(t("tooManyTrays", { n: MOST_TRAYS }));
  const batches = [
    ...(chosen.length ? [{ label: t("chosenPieces", { n: chosen.length }), pieces: chosen }] : []),
    { label: t("nothingYet"), pieces: [] },
    ...batchesOnTable(play),
  ];
  let [batch] = batches;
  /** @type {string | undefined} Until something is typed, the name follows the pieces. */
  let typed;
  openDialog(t("newTray"), ({ close, update }) => {
    const name = () => typed ?? trays.nameFor(batch.pieces);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!accepts(name(), trays.names())) return;
      close();
      trays.make(stillOffered(play, batch, chosen), name().trim());
    };
    const choose = (/** @type {Batch} */ next) => {
      batch = next;
      update();
    };
    return h(
      "form.stack",
      { onsubmit },
      h("label.field", null, t("fillWith"), batchChoice(batches, batch, choose)),
      h(
        "label.field",
        null,
        t("name"),
        nameField(name(), (text) => (typed = text)),
      ),
      h("button.primary", null, t("make")),
    );
  });
}

/**
 * Asks which tray some groups are for.
 * @param {Play} play
 * @param {number[]} groups
 */
export function askWhichTray({ drawer, store }, groups) {
  const { trays } = drawer;
  store.dialog(t("whichTray"), ({ close }) => {
    /** @type {(key: string | number, work: () => unknown, ...content: Child[]) => Child} */
    const option = (key, work, ...content) => {
      const onclick = () => {
        close();
        work();
      };
      return h("button", { key, onclick }, content);
    };
    return h(
      "div.menu.jigsaw-tray-menu",
      null,
      trays.all.map(({ id, name }) =>
        option(id, () => trays.put(id, groups), icon("tray"), h("bdi.grow", null, name), drawer.countIn(id)),
      ),
      !trays.isFull && option("new", () => trays.make(groups), icon("plus"), t("newTray")),
      option(DRAWER, () => trays.put(DRAWER, groups), icon("drawer"), t("putBack")),
    );
  });
}

/**
 * Everything that can be done to one tray. It closes if somebody deletes the tray.
 * @param {Play} play
 * @param {Tray} tray
 */
export function openTrayMenu(play, { id, name }) {
  const { drawer, store } = play;
  const { trays } = drawer;
  const batches = batchesOnTable(play);
  let [batch] = batches;
  let typed = name;
  const dialog = store.dialog(t("trayLabel", { name }), ({ close }) => {
    const n = drawer.countIn(id);
    const closing = (/** @type {() => unknown} */ work) => (/** @type {Event} */ event) => {
      event.preventDefault();
      close();
      work();
    };
    const rename = (/** @type {Event} */ event) => {
      const others = trays.names().filter((other) => other !== trays.find(id)?.name);
      event.preventDefault();
      if (accepts(typed, others)) closing(() => trays.rename(id, typed.trim()))(event);
    };
    const remove = async () => {
      const question = { title: t("deleteAsk", { name }), text: t("deleteText", { n }), confirm: t("deleteTray") };
      if (!n || (await confirmDialog({ ...question, danger: true }))) trays.delete(id);
    };
    return [
      n > 0 && h("button.sunny", { onclick: closing(() => trays.tip(id)) }, icon("tip"), t("tipOut")),
      batch &&
        h(
          "form.jigsaw-tray-form",
          { key: "add", onsubmit: closing(() => trays.put(id, stillOffered(play, batch, []))) },
          h(
            "label.field",
            null,
            t("addFromTable"),
            batchChoice(batches, batch, (next) => (batch = next)),
          ),
          h("button", null, t("add")),
        ),
      h(
        "form.jigsaw-tray-form",
        { onsubmit: rename },
        h(
          "label.field",
          null,
          t("name"),
          nameField(typed, (text) => (typed = text)),
        ),
        h("button", null, t("rename")),
      ),
      h("button.danger", { onclick: closing(remove) }, icon("trash"), t("deleteTray")),
    ];
  });
  store.addEventListener("change", () => trays.find(id) || dialog.close(), { signal: dialog.signal });
}

/**
 * @param {Play} play
 * @returns {Batch[]}
 */
function batchesOnTable({ scene, colours, drawer }) {
  return [...byKind(scene.table, colours, drawer.singlesIn(DRAWER))].map(([kind, pieces]) => {
    const n = pieces.length;
    return {
      label: kind === "edges" ? t("allEdges", { n }) : t("allOfColour", { n, colour: tableText(kind) }),
      pieces,
    };
  });
}

/**
 * A batch without the pieces that others have used or sorted while the dialog was open.
 * @param {Play} play
 * @param {Batch} batch
 * @param {number[]} chosen The player's own choice, which is kept whole.
 */
function stillOffered({ scene: { table } }, { pieces }, chosen) {
  return pieces === chosen ? pieces : pieces.filter((piece) => table.isSingle(piece) && !table.tray[piece]);
}

/**
 * @param {Batch[]} batches
 * @param {Batch} current
 * @param {(batch: Batch) => unknown} choose
 */
function batchChoice(batches, current, choose) {
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) => choose(batches[target.selectedIndex]);
  const options = batches.map(({ label }) => h("option", null, label));
  return h("select", { value: current.label, onchange }, options);
}

/**
 * @param {string} value
 * @param {(text: string) => unknown} typed
 */
function nameField(value, typed) {
  /** @typedef {{ target: HTMLInputElement }} FieldEvent */
  return h("input", {
    value,
    maxlength: LONGEST_TRAY_NAME,
    autocomplete: "off",
    onfocus: (/** @type {FieldEvent} */ { target }) => target.select(),
    oninput: (/** @type {FieldEvent} */ { target }) => typed(target.value),
  });
}

/**
 * Whether a name will do. If not it says why, while the name can still be mended.
 * @param {string} name
 * @param {string[]} others
 */
function accepts(name, others) {
  const fault = !name.trim() ? t("badName", { n: LONGEST_TRAY_NAME }) : isTaken(others, name) && t("nameTaken");
  if (fault) toast(fault, "error");
  return !fault;
}
