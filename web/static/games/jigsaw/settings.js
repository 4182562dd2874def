import { pref, setPref } from "../../core/prefs.js";

/**
 * How this browser shows one jigsaw.
 * @typedef {object} Settings
 * @property {string} id
 * @property {import("./state/sight.js").View} [view]
 * @property {import("./draw/cloth.js").Cloth} [cloth]
 * @property {import("./lid.js").LidPlace} [lidPlace]
 * @property {boolean} [people] Whether a wide screen shows the players and the chat beside the table.
 * @property {boolean} lid
 * @property {boolean} ghost
 * @property {boolean} drawer
 * @property {boolean} byColour
 * @property {boolean} edgesOnly
 */

const MOST_REMEMBERED = 20;

/** @returns {Settings[]} The latest first. */
function remembered() {
  return JSON.parse(pref("jigsaws") ?? "[]");
}

/**
 * A jigsaw that is new to this browser starts with the habits of the last.
 * @param {string} id
 * @returns {Settings}
 */
export function loadSettings(id) {
  const all = remembered();
  const fingers = matchMedia("(pointer: coarse), (max-width: 600px)").matches;
  const { lid = true, ghost = false, drawer = fingers, byColour = false } = all[0] ?? {};
  return all.find((settings) => settings.id === id) ?? { id, lid, ghost, drawer, byColour, edgesOnly: false };
}

/** @param {Settings} settings */
export function saveSettings(settings) {
  const others = remembered().filter(({ id }) => id !== settings.id);
  setPref("jigsaws", JSON.stringify([settings, ...others].slice(0, MOST_REMEMBERED)));
}
