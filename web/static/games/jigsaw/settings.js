import { pref, setPref } from "../../core/prefs.js";

/**
 * How this browser shows one jigsaw.
 * @typedef {object} Settings
 * @property {string} id
 * @property {import("./state/sight.js").View} [view]
 * @property {import("./draw/cloth.js").Cloth} [cloth]
 * @property {import("./lid.js").LidPlace} [lidPlace]
 * @property {boolean} [people] Whether a wide screen shows the players and the chat beside the table.
 * @property {boolean} [forChild] Whether the jigsaw is small enough for a child's table.
 * @property {boolean} lid
 * @property {boolean} ghost
 * @property {boolean} drawer
 * @property {boolean} byColour
 * @property {boolean} edgesOnly
 */
/** @typedef {{ [Name in keyof Settings]-?: Settings[Name] extends boolean | undefined ? Name : never }[keyof Settings]} Switch */

const MOST_PIECES_FOR_CHILD = 24;
const MOST_REMEMBERED = 20;

/** @returns {Settings[]} The latest first. */
function remembered() {
  return JSON.parse(pref("jigsaws") ?? "[]");
}

/**
 * A jigsaw that is new to this browser starts with the habits of the last. A child's table neither has nor leaves any.
 * @param {string} id
 * @param {number} pieceCount
 * @returns {Settings}
 */
export function loadSettings(id, pieceCount) {
  const all = remembered();
  const forChild = pieceCount <= MOST_PIECES_FOR_CHILD;
  const fingers = matchMedia("(pointer: coarse), (max-width: 600px)").matches;
  const last = forChild ? undefined : all.find((settings) => !settings.forChild);
  const { lid = true, ghost = false, drawer = fingers, byColour = false } = last ?? {};
  const own = all.find((settings) => settings.id === id);
  return { id, lid, ghost, drawer, byColour, edgesOnly: false, ...own, forChild };
}

/**
 * The settings as the table follows them. A mystery shows no picture, but leaves the choice for the next jigsaw.
 * @param {Settings} settings
 * @param {{ mystery: boolean }} jigsaw
 * @returns {Settings}
 */
export function inEffect(settings, { mystery }) {
  return mystery ? { ...settings, lid: false, ghost: false } : settings;
}

/** @param {Settings} settings */
export function saveSettings(settings) {
  const others = remembered().filter(({ id }) => id !== settings.id);
  setPref("jigsaws", JSON.stringify([settings, ...others].slice(0, MOST_REMEMBERED)));
}
