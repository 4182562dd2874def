// What a game gives to the rest of the client, in its game.js. Every page loads each game.js, so one
// imports little, and reaches its screens through `import()`.

/** @import { Child } from "../core/dom.js" */
/** @import { RoomSummary, RoundResult } from "../core/types.js" */

/**
 * @typedef {object} Game
 * @property {import("../core/router.js").Routes} routes Its pages.
 * @property {number} order Its place among the games on the first screen, lowest first.
 * @property {() => Offer} offer
 * @property {(albumId: string) => Promise<RoomSummary>} [playToday] Only for the game in which an album's daily puzzle is done.
 * @property {Rooms} [rooms] Absent for a game that is played with no room.
 */

/**
 * The card that starts a game on the first screen.
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} summary
 * @property {{ lines: string, gap: string }} art SVG paths, 78 by 78: how a picture is cut, and what is missing from it.
 * @property {string} label The words of its button.
 * @property {string | (() => Promise<unknown>)} start The page that the button leads to, or what it does.
 */

/**
 * How pages that serve every game show a room of this one.
 * @typedef {object} Rooms
 * @property {(id: string) => string} path A room's page.
 * @property {import("../ui/icons.js").IconName} icon
 * @property {string} [cardFields] What `card` needs besides the list's own fields, as `... on Type { field }`.
 * @property {(room: any) => { tag: Child, below?: Child }} card What a list shows of a room's state.
 * @property {(room: RoomSummary) => Doorstep} doorstep
 * @property {() => string} photoTakenBack Says what happens to a room whose photo is taken back.
 * @property {() => Promise<TvView>} tv
 * @property {() => Promise<Standings>} [standings] For a keepsake, which otherwise shows ranks.
 */

/**
 * What the join page says: who invites, that no seat is free, and anything to know before sitting down.
 * @typedef {{ invited: string, full: string, note?: string }} Doorstep
 */
/** @typedef {{ styles: string[], watch: (watching: import("../room/tv/parts.js").Watching) => unknown }} TvView */
/** @typedef {{ styles: string[], standings: (result: RoundResult) => Child }} Standings */

export {};
