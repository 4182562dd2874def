// The tools for trays, and the keys of the drawer.

import { announce, toast } from "../../../ui/toast.js";
import { DRAWER } from "../state/trays.js";
import { t as tableText } from "../strings.js";
import { isFullTable } from "../tools/tool.js";
import { askForNewTray, askWhichTray, openTrayMenu } from "./dialogs.js";
import { t } from "./strings.js";

/** @import { Play } from "../play.js" */
/** @import { Tool } from "../tools/tool.js" */

/** @param {Play} play */
const hasTrays = (play) => play.store.live.trays.length > 0;
/** @param {Play} play */
const offersTrays = (play) => isFullTable(play) || hasTrays(play);

/**
 * The piece that the mouse is over, on the table or in the list.
 * @param {Play} play
 */
function underMouse({ scene, pointers, drawer }) {
  const { pointer } = drawer.target;
  const element = document.elementFromPoint(pointer.x, pointer.y);
  if (element === scene.canvas) return pointers.pieceAt(pointers.onScreen(pointer), "mouse");
  return element instanceof HTMLElement && element.dataset.piece ? Number(element.dataset.piece) : undefined;
}

/**
 * The groups that a tool is meant for: the first there are of those in the hand, chosen or selected, at the
 * keyboard's cursor, and under the mouse.
 * @param {Play} play
 */
function meant(play) {
  const marked = play.hand.lift?.groups ?? play.drawer.tabs.waiting();
  if (marked.length) return marked;
  const piece = play.keyboard.cursor() ?? underMouse(play);
  return piece === undefined ? [] : [piece];
}

/**
 * Puts away what a key is meant for, and goes on to the next piece, so that sorting takes one key a piece.
 * @param {Play} play
 * @param {number} trayId
 */
function putAway(play, trayId) {
  const { hand, marks, drawer, keyboard } = play;
  const { slots } = drawer;
  const groups = meant(play);
  if (!groups.length) return toast(tableText("chooseFirst"));
  const index = slots.pieces.indexOf(marks.chosen ?? -1);
  drawer.trays.put(trayId, groups);
  hand.letGo();
  if (index >= 0) {
    slots.element.focus();
    slots.choose(slots.pieces[index] === groups[0] ? index + 1 : index);
  } else if (marks.cursor === groups[0] && keyboard.cursor() === undefined) {
    keyboard.pointAtNext(1);
  }
}

/** @type {Tool} */
export const newTray = {
  label: () => t("newTray"),
  icon: "tray",
  place: "bar",
  applies: offersTrays,
  help: () => t("help"),
  run: (play) => askForNewTray(play, play.drawer.tabs.waiting()),
};

/** @type {Tool} */
export const toTray = {
  label: () => t("toTray"),
  icon: "tray",
  place: "selection",
  keys: ["T"],
  applies: offersTrays,
  ready: ({ marks }) => marks.selected.length > 0 || !marks.selecting,
  run(play) {
    const groups = meant(play);
    if (!groups.length) return toast(tableText("chooseFirst"));
    play.hand.letGo();
    return hasTrays(play) ? askWhichTray(play, groups) : play.drawer.trays.make(groups);
  },
};

/** @type {Tool} */
export const toNumberedTray = {
  label: () => t("keyToNumber"),
  place: "keyboard",
  keys: [..."123456789"],
  applies: offersTrays,
  run(play, key = "") {
    const tray = play.drawer.trays.all[Number(key) - 1];
    if (tray) putAway(play, tray.id);
    else toast(t("noSuchTray", { n: key }));
  },
};

/** @type {Tool} */
export const putBack = {
  label: () => t("putBack"),
  place: "keyboard",
  keys: ["B"],
  run: (play) => putAway(play, DRAWER),
};

/** @type {Tool} */
export const goToDrawer = {
  label: () => t("keyToDrawer"),
  place: "keyboard",
  keys: ["D"],
  run(play) {
    const { slots, isOpen } = play.drawer;
    if (!isOpen) play.change({ drawer: true });
    slots.element.focus();
    if (slots.pieces.length) slots.choose();
    else announce(play.drawer.element.querySelector("p")?.textContent ?? "");
  },
};

/** @type {Tool} */
export const tipOut = {
  label: () => t("tipOut"),
  icon: "tip",
  place: "tray",
  applies: hasTrays,
  ready: ({ drawer }) => drawer.countIn(drawer.trayId) > 0,
  run: ({ drawer }) => drawer.trays.tip(drawer.trayId),
};

/** @type {Tool} */
export const changeTray = {
  label: () => t("changeTray"),
  icon: "more",
  place: "tray",
  applies: hasTrays,
  run(play) {
    const tray = play.drawer.trays.find(play.drawer.trayId);
    if (tray) openTrayMenu(play, tray);
  },
};
