// The tools that change what is seen of the table.

import { findLoose, giveHint } from "../finding.js";
import { t } from "../strings.js";
import { switching } from "./tool.js";

/** @import { Tool } from "./tool.js" */

/** @type {Tool} */
export const hint = {
  label: () => t("hint"),
  icon: "bulb",
  place: "bar",
  keys: ["H"],
  forChild: true,
  run(play, key) {
    const { marks } = play;
    giveHint(play);
    if (key && marks.hint) marks.set({ cursor: marks.hint.piece });
  },
};

/** @type {Tool} */
export const findPieces = { label: () => t("findLoose"), icon: "search", place: "bar", keys: ["F"], run: findLoose };

/** @type {Tool} */
export const fit = { label: () => t("fit"), icon: "fit", place: "bar", keys: ["0"], run: (play) => play.fit() };

/** @type {Tool} */
export const zoomIn = {
  label: () => t("zoomIn"),
  icon: "plus",
  place: "corner",
  keys: ["Plus", "="],
  repeats: true,
  run: (play) => play.zoom(1),
};

/** @type {Tool} */
export const zoomOut = {
  label: () => t("zoomOut"),
  icon: "minus",
  place: "corner",
  keys: ["-"],
  repeats: true,
  run: (play) => play.zoom(-1),
};

/** @type {Tool} */
export const lid = {
  label: () => t("lid"),
  icon: "photo",
  place: "bar",
  applies: ({ store }) => !store.mystery,
  help: () => t("helpLid"),
  ...switching("lid"),
};

/** @type {Tool} */
export const ghost = { label: () => t("ghost"), place: "option", applies: lid.applies, ...switching("ghost") };
