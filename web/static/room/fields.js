// Selections that every room and TV view share. core/types.js has their types.

export const PLAYER =
  "id nickname score handCount online away sittingOut wentHome missedTurns computer skill timePercent clockMs latecomer removed claimedAt";
export const PHOTO = "width height url thumbnailUrl fromAlbum";
const STANDING = "playerId nickname score rank";
export const RESULT = `round complete broughtBy giftFrom standings { ${STANDING} } finisher { ${STANDING} }`;
export const REPLAY =
  "durationMs playedMs steps { atMs playedMs playerId nickname stray left top width height outline }";
