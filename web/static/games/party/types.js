// The API's types for this game, as far as the client selects them.

/** @import { Photo, Player, Room, Standing } from "../../core/types.js" */

/** @typedef {"EASY" | "NORMAL" | "HARD"} Difficulty */
/** @typedef {{ piecesPerPlayer: number, turnSeconds: number, difficulty: Difficulty }} Settings */
/** @typedef {Standing & { wins: number, rounds: number }} Total */
/** @typedef {{ id: string, photo: Photo, tooSmall: boolean }} PilePhoto */
/** @typedef {{ playerId: string, nickname: string }} Pause */
/** @typedef {{ version: number, reset: boolean, pieces: Piece[] }} BoardUpdate */
/**
 * @typedef {{
 *   id: string, version: number, state: "HAND" | "REVEALED" | "STRAY" | "LOCKED", imageUrl: string,
 *   width: number, height: number, x: number | null, y: number | null, rotation: number, layer: number,
 *   resting: boolean, lockedById: string | null,
 * }} Piece
 */
/**
 * @typedef {{
 *   turn: number, playerId: string, running: "STRAY" | "HAND", paused: boolean,
 *   strayMs: number, handMs: number, clockMs: number, endsAt: string | null,
 * }} Timer
 */
/**
 * @typedef {{
 *   id: string, status: "OPEN" | "PASSED" | "REJECTED" | "EXPIRED" | "CANCELLED", kind: "SAME_CUT" | "TO_LOBBY",
 *   difficulty: Difficulty, needed: number, yesPlayerIds: string[], noPlayerIds: string[], endsAt: string,
 * }} Vote
 */
/**
 * @typedef {Room & {
 *   settings: Settings, round: number, hand: Piece[], vote: Vote | null,
 *   pause: Pause | null, latecomers: Player[], photoTooSmall: boolean, totals: Total[],
 *   photoTakenBack: boolean, pileCount: number, pileVotedAway: number, pileIsNext: boolean, pileSpace: number, myPile: PilePhoto[],
 * }} PartyRoom
 */

export {};
