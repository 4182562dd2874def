import { showClock } from "../clock.js";
import * as trays from "../drawer/tools.js";
import * as moving from "../moves/tools.js";
import * as keys from "./by-key.js";
import { help } from "./help.js";
import * as looking from "./looking.js";
import * as sorting from "./sorting.js";

/**
 * Every tool, in the order in which they are shown. A bar that is short of room keeps its first ones.
 * @type {import("./tool.js").Tool[]}
 */
export const TOOLS = [
  sorting.drawer,
  moving.undo,
  looking.hint,
  looking.fit,
  sorting.edgesOnly,
  looking.lid,
  sorting.selectMany,
  trays.newTray,
  looking.findPieces,
  moving.tidy,
  looking.fullScreen,

  help,
  looking.simple,
  sorting.byColour,
  looking.ghost,
  showClock,

  moving.gather,
  trays.toTray,

  trays.tipOut,
  trays.changeTray,

  looking.zoomIn,
  looking.zoomOut,

  keys.arrows,
  keys.farArrows,
  keys.next,
  keys.previous,
  keys.takeOrDrop,
  keys.cancel,
  keys.toMiddle,
  keys.turnLeft,
  keys.turnRight,
  keys.select,
  trays.goToDrawer,
  trays.toNumberedTray,
  trays.putBack,
];
