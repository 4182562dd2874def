import { pref, setPref } from "../../core/prefs.js";

/**
 * How this browser shows one jigsaw.
 * @typedef {object} Settings
 * @property {string} id
 * @property {import("./state/sight.js").View} [view]
 * @property {import("./draw/cloth.js").Cloth} [cloth]
 * @property {import("./lid.js").LidPlace} [lidPlace]
 * @property {boolean} [people] Whether a wide screen shows the players and the chat beside the table.
 * @property {number} [tray] The id of the tray that is looked into. It may have been deleted since.
 * @property {boolean} [forChild] Whether the jigsaw is small enough for a child's table.
 * @property {boolean} simple Whether a child's table is kept simple: big pieces, a steady view and almost no tools.
 * @property {boolean} lid
 * @property {boolean} ghost
 * @property {boolean} drawer
 * @property {boolean} byColour
 * @property {boolean} clock
 * @property {boolean} edgesOnly
 */
/** @typedef {{ [Name in keyof Settings]-?: Settings[Name] extends boolean | undefined ? Name : never }[keyof Settings]} Switch */

const MOST_PIECES_FOR_CHILD = 24;
const MOST_REMEMBERED = 20;

/** What goes with a simple table. Its view is of the frame, so the single pieces are reached in the drawer. */
export const SIMPLE = { simple: true, drawer: true, edgesOnly: false, lidPlace: undefined };

/** @returns {Settings[]} The latest first. */
function remembered() {
  return JSON.parse(pref("jigsaws") ?? "[]");
}

/** @param {Settings[]} all */
function habits(all) {
  return all.find((settings) => !settings.forChild);
}

/**
 * A jigsaw that is new to this browser starts with the habits of the last. A child's table neither takes nor leaves any,
 * but for the clock, which it has if the last child's table had.
 * @param {string} id
 * @param {number} pieceCount
 * @returns {Settings}
 */
export function loadSettings(id, pieceCount) {
  const all = remembered();
  const forChild = pieceCount <= MOST_PIECES_FOR_CHILD;
  const fingers = matchMedia("(pointer: coarse), (max-width: 600px)").matches;
  const last = forChild ? undefined : habits(all);
  const { lid = true, ghost = false, drawer = fingers, byColour = false } = last ?? {};
  const clock = all.find((settings) => Boolean(settings.forChild) === forChild)?.clock ?? false;
  const own = all.find((settings) => settings.id === id);
  const settings = { id, lid, ghost, drawer, byColour, clock, edgesOnly: false, ...own, forChild, simple: false };
  return forChild && own?.simple !== false ? { ...settings, ...SIMPLE, ghost: own?.ghost ?? true } : settings;
}

/**
 * Whether the picture may be shown, as the lid or faintly in the frame.
 * @param {{ mystery: boolean }} jigsaw
 */
export function offersPicture({ mystery }) {
  return !mystery;
}

/**
 * The settings as the table follows them. A jigsaw that offers no picture leaves the player's choice for the next.
 * @param {Settings} settings
 * @param {{ mystery: boolean }} jigsaw
 * @returns {Settings}
 */
export function inEffect(settings, jigsaw) {
  return offersPicture(jigsaw) ? settings : { ...settings, lid: false, ghost: false };
}

/** @param {Settings} settings */
export function saveSettings(settings) {
  const all = [settings, ...remembered().filter(({ id }) => id !== settings.id)];
  // However many small jigsaws follow it, the one with the player's habits is kept.
  const kept = all.filter((each, at) => at < MOST_REMEMBERED || each === habits(all));
  setPref("jigsaws", JSON.stringify(kept));
}
