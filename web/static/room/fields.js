// Selections that the room and the TV view share. core/types.js has their types.

export const PLAYER =
  "id nickname score handCount online away missedTurns computer skill timePercent clockMs latecomer removed claimedAt";
export const PIECE = "id version state imageUrl width height x y rotation layer resting lockedById";
export const BOARD_UPDATE = `version reset pieces { ${PIECE} }`;
export const TIMER = "turn playerId running paused strayMs handMs clockMs endsAt";
export const PAUSE = "playerId nickname";
export const PHOTO = "width height url thumbnailUrl";
export const SETTINGS = "piecesPerPlayer turnSeconds difficulty";
export const VOTE = "id status kind difficulty needed yesPlayerIds noPlayerIds endsAt";
const STANDING = "playerId nickname score rank";
export const RESULT = `round complete broughtBy standings { ${STANDING} } finisher { ${STANDING} }`;
export const REPLAY =
  "durationMs playedMs steps { atMs playedMs playerId nickname stray left top width height outline }";
export const TOTAL = "playerId nickname score rank wins rounds";
