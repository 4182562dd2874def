// Selections that the room and the TV view share. types.js has their types.

export const PIECE = "id version state imageUrl width height x y rotation layer resting lockedById";
export const BOARD_UPDATE = `version reset pieces { ${PIECE} }`;
export const TIMER = "turn playerId running paused strayMs handMs clockMs endsAt";
export const PAUSE = "playerId nickname";
export const SETTINGS = "piecesPerPlayer turnSeconds difficulty";
export const VOTE = "id status kind difficulty needed yesPlayerIds noPlayerIds endsAt";
export const TOTAL = "playerId nickname score rank wins rounds";
