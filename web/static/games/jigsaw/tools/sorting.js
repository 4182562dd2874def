// The tools for sorting pieces.

import { t } from "../strings.js";
import { isFullTable, switching } from "./tool.js";

/** @import { Tool } from "./tool.js" */

/** @type {Tool} */
export const drawer = {
  label: () => t("drawer"),
  icon: "drawer",
  place: "bar",
  applies: isFullTable,
  help: () => t("helpDrawer"),
  isOn: (play) => play.drawer.isOpen,
  run: (play) => (play.drawer.isOpen ? play.drawer.close() : play.change({ drawer: true })),
};

/** @type {Tool} */
export const edgesOnly = {
  label: () => t("edgesOnly"),
  icon: "edge",
  place: "bar",
  applies: isFullTable,
  help: () => t("helpEdges"),
  ...switching("edgesOnly"),
};

/** @type {Tool} */
export const byColour = { label: () => t("byColour"), place: "option", applies: isFullTable, ...switching("byColour") };

/** @type {Tool} */
export const selectMany = {
  label: () => t("select"),
  icon: "select",
  place: "bar",
  applies: isFullTable,
  isOn: ({ marks }) => marks.selecting,
  run: ({ marks }) => marks.set({ selecting: !marks.selecting }),
};
