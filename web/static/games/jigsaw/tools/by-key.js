// The tools that only a keyboard needs.

import { ARROWS } from "../input/keyboard.js";
import { t } from "../strings.js";

/** @import { Tool } from "./tool.js" */

/** @type {Tool} */
export const arrows = {
  label: () => t("keyArrows"),
  place: "keyboard",
  keys: Object.keys(ARROWS),
  repeats: true,
  run: ({ keyboard }, key = "") => keyboard.step(ARROWS[key]),
};

/** @type {Tool} */
export const farArrows = {
  label: () => t("keyFarArrows"),
  place: "keyboard",
  keys: Object.keys(ARROWS).map((arrow) => `Shift+${arrow}`),
  repeats: true,
  run: ({ keyboard }, key = "") => keyboard.stride(ARROWS[key.replace("Shift+", "")]),
};

/** @type {Tool} */
export const next = {
  label: () => t("keyNext"),
  place: "keyboard",
  keys: ["N"],
  repeats: true,
  run: ({ keyboard }) => keyboard.pointAtNext(1),
};

/** @type {Tool} */
export const previous = {
  label: () => t("keyPrevious"),
  place: "keyboard",
  keys: ["P"],
  repeats: true,
  run: ({ keyboard }) => keyboard.pointAtNext(-1),
};

/** @type {Tool} */
export const takeOrDrop = {
  label: () => t("keyTake"),
  place: "keyboard",
  keys: ["Enter", "Space"],
  run: ({ keyboard }) => keyboard.takeOrDrop(),
};

/** @type {Tool} */
export const cancel = {
  label: () => t("keyCancel"),
  place: "keyboard",
  keys: ["Escape"],
  run: ({ keyboard }) => keyboard.cancel(),
};

/** @type {Tool} */
export const toMiddle = {
  label: () => t("keyMiddle"),
  place: "keyboard",
  keys: ["M"],
  run: ({ keyboard }) => keyboard.carryToMiddle(),
};

/** @type {Tool} */
export const turnLeft = {
  label: () => t("keyTurnLeft"),
  place: "keyboard",
  keys: ["Q"],
  applies: ({ store }) => store.rotation,
  run: ({ keyboard }) => keyboard.turn(-1),
};

/** @type {Tool} */
export const turnRight = {
  ...turnLeft,
  label: () => t("keyTurnRight"),
  keys: ["E"],
  run: ({ keyboard }) => keyboard.turn(1),
};

/** @type {Tool} */
export const select = {
  label: () => t("keySelect"),
  place: "keyboard",
  keys: ["S"],
  run: ({ keyboard }) => keyboard.select(),
};
