// The tools that change what is seen of the table.

import { isFullScreen, offersFullScreen, toggleFullScreen } from "../../../ui/fullscreen.js";
import { findLoose, giveHint } from "../finding.js";
import { offersPicture, SIMPLE } from "../settings.js";
import { t } from "../strings.js";
import { isFullTable, switching } from "./tool.js";

/** @import { Tool } from "./tool.js" */

/** @type {Tool} */
export const hint = {
  label: () => t("hint"),
  icon: "bulb",
  place: "bar",
  keys: ["H"],
  simple: true,
  help: () => t("helpHint"),
  run(play, key) {
    const { marks } = play;
    giveHint(play);
    if (key && marks.hint) marks.set({ cursor: marks.hint.piece });
  },
};

/** @type {Tool} */
export const findPieces = { label: () => t("findLoose"), icon: "search", place: "bar", keys: ["F"], run: findLoose };

/** @type {Tool} */
export const fit = {
  label: () => t("fit"),
  icon: "fit",
  place: "bar",
  keys: ["0"],
  applies: isFullTable,
  help: () => t("helpFit"),
  run: (play) => play.fit(),
};

/** @type {Tool} */
export const zoomIn = {
  label: () => t("zoomIn"),
  icon: "plus",
  place: "corner",
  keys: ["Plus", "="],
  repeats: true,
  applies: isFullTable,
  run: (play) => play.zoom(1),
};

/** @type {Tool} */
export const zoomOut = {
  label: () => t("zoomOut"),
  icon: "minus",
  place: "corner",
  keys: ["-"],
  repeats: true,
  applies: isFullTable,
  run: (play) => play.zoom(-1),
};

/** @type {Tool} */
export const lid = {
  label: () => t("lid"),
  icon: "photo",
  place: "bar",
  applies: ({ store }) => offersPicture(store),
  help: () => t("helpLid"),
  ...switching("lid"),
};

/** @type {Tool} */
export const ghost = { label: () => t("ghost"), place: "option", applies: lid.applies, ...switching("ghost") };

/** @type {Tool} */
export const fullScreen = {
  label: () => t("fullScreen"),
  icon: "expand",
  place: "bar",
  applies: offersFullScreen,
  isOn: isFullScreen,
  run: toggleFullScreen,
};

/** @type {Tool} */
export const simple = {
  label: () => t("simple"),
  icon: "star",
  place: "option",
  applies: ({ settings }) => Boolean(settings.forChild),
  help: () => t("helpSimple"),
  isOn: ({ settings }) => settings.simple,
  run: (play) => play.change(play.settings.simple ? { simple: false } : SIMPLE),
};
