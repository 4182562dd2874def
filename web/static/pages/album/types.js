// The API's types, as far as an album's screens select them.

/** @typedef {{ id: string, nickname: string, tag: string }} Person */
/** @typedef {{ month: string | null, photoCount: number }} Month */
/**
 * @typedef {{
 *   state: "SCANNING" | "IDLE" | "STOPPED", filesFound: number, filesRead: number, finishedAt: string | null,
 *   problem: string | null, unreadableCount: number, unreadable: { name: string, cause: string }[],
 * }} FolderScan
 */
/**
 * @typedef {{
 *   id: string, version: number, title: string, code: string, joinUrl: string, timeZone: string, keptByMe: boolean,
 *   members: Person[], keepers: { id: string }[], months: Month[], folder: FolderScan | null,
 * }} Album
 */
/**
 * @typedef {{
 *   id: string, caption: string | null, takenOn: string | null, rotation: number, neverDaily: boolean,
 *   mayEdit: boolean, addedBy: { id: string, nickname: string } | null, photo: import("../../core/types.js").Photo,
 * }} AlbumPhoto
 */

export {};
