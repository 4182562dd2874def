// The API's types, as far as this client selects them. graph/schema/ describes the fields.

/** @typedef {{ id: string, nickname: string, tag: string, guest: boolean, listed: boolean }} Member */
/** @typedef {"LOBBY" | "CUT" | "DEALT" | "PLAYING" | "FINISHED"} Phase */
/** @typedef {"BEGINNER" | "AVERAGE" | "EXPERT"} Skill */
/**
 * @typedef {{ width: number, height: number, url: string | null, thumbnailUrl: string | null, fromAlbum?: boolean }} Photo
 */
/** @typedef {{ id: string, playerId: string, nickname: string, text: string }} Message */
/** @typedef {{ playerId: string, nickname: string, score: number, rank: number }} Standing */
/** @typedef {{ playerId: string, nickname: string }} Bar */
/** @typedef {{ durationMs: number, playedMs: number, steps: ReplayStep[] }} Replay */

/**
 * @typedef {{
 *   round: number, complete: boolean, standings: Standing[], finisher: Standing | null, broughtBy: string | null,
 *   endedAt: string, giftFrom: string | null,
 * }} RoundResult
 */
/**
 * @typedef {{
 *   id: string, nickname: string, score: number, handCount: number, online: boolean, away: boolean,
 *   missedTurns: number, computer: boolean, skill: Skill | null, timePercent: number, clockMs: number,
 *   latecomer: boolean, removed: boolean, claimedAt: string | null, sittingOut: boolean, wentHome: boolean,
 * }} Player
 */
/**
 * @typedef {{
 *   atMs: number, playedMs: number, playerId: string, nickname: string, stray: boolean,
 *   left: number, top: number, width: number, height: number, outline: string | null,
 * }} ReplayStep
 */
/**
 * @typedef {{
 *   id: string, title: string, hostNickname: string, phase: Phase, playerCount: number, joinableMidRound: boolean,
 *   game: string, gift: boolean,
 * }} RoomSummary
 */
/**
 * @typedef {{
 *   id: string, status: "PENDING" | "ACCEPTED" | "DECLINED" | "REVOKED", room: RoomSummary,
 *   inviter: Member, invitee: Member, seated: boolean, thumbnailUrl: string | null,
 *   deliveries: { channel: "EMAIL" | "CHAT", status: "PENDING" | "SENT" | "FAILED" | "SKIPPED" }[],
 * }} Invitation
 */
/**
 * @typedef {{
 *   id: string, title: string, photo: Photo, result: RoundResult, uploadedByMe: boolean, expiresAt: string,
 *   replay: Replay | null, game: string,
 * }} Keepsake
 */
/**
 * What every room has, whichever game is played in it.
 * @typedef {{
 *   id: string, game: string, version: number, title: string, code: string, joinUrl: string, phase: Phase,
 *   owner: { id: string } | null,
 *   host: { id: string }, me: { id: string }, players: Player[], photo: Photo | null, pieceCount: number,
 *   result: RoundResult | null, invitations: Invitation[], bars: Bar[], chatErasures: number, keepableRounds: number[],
 *   expiresAt: string | null,
 *   keepsake: { id: string, result: { round: number } } | null,
 *   watchable: boolean, watchLink: { url: string, showJoinCode: boolean } | null,
 * }} Room
 */

export {};
