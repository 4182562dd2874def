// What a tool is. The bars, the More menu, the keys and the help are all made from the records in list.js.

/** @import { Play } from "../play.js" */
/**
 * @typedef {object} Tool
 * @property {() => string} label
 * @property {import("../../../ui/icons.js").IconName} [icon] Every tool with a button has one.
 * @property {Place} place
 * @property {string[]} [keys] Such as "H", "Escape", "Shift+ArrowUp", or "Mod+Z" for Ctrl, which is Cmd on a Mac.
 * @property {boolean} [repeats] Whether a key that is kept down runs it again and again.
 * @property {boolean} [simple] Whether a simple table has it in the bar. The bar's other tools are then under More.
 * @property {(play: Play) => boolean} [applies] Whether this table has the tool at all.
 * @property {(play: Play) => boolean} [ready] Whether it has anything to do just now.
 * @property {(play: Play) => boolean} [isOn] Only for a tool that is switched on and off.
 * @property {(play: Play, key?: string) => unknown} run Gets the one of `keys` that was pressed. A failure is explained.
 * @property {() => string} [help] What it does, for How to play, where the label does not say enough.
 */
/**
 * Where a tool shows.
 * - "bar": under the table, or under More where the bar has no room for it.
 * - "more": a button under More.
 * - "option": a checkbox under More.
 * - "selection": in the selection's bar, while it is ready.
 * - "tray": over the tray that is looked into.
 * - "corner": a round button over the table, for a mouse.
 * - "keyboard": nowhere but in the help.
 * @typedef {"bar" | "more" | "option" | "selection" | "tray" | "corner" | "keyboard"} Place
 */

/**
 * @param {Tool} tool
 * @param {Play} play
 */
export function isReady(tool, play) {
  return tool.ready?.(play) ?? true;
}

/**
 * The part of a tool's record that switches one of this browser's settings on and off.
 * @param {import("../settings.js").Switch} setting
 * @returns {Pick<Tool, "isOn" | "run">}
 */
export function switching(setting) {
  return {
    isOn: ({ settings }) => Boolean(settings[setting]),
    run: (play) => play.change({ [setting]: !play.settings[setting] }),
  };
}

/**
 * The `applies` of a tool that a simple table does without.
 * @param {Play} play
 */
export function isFullTable({ settings }) {
  return !settings.simple;
}
