import { gql, REFUSAL } from "../../core/api.js";

const GAME = `id version status waiting rows columns limitSeconds ownLimit untimed remainingMs countedMs serverTime
  photo { width height url fromAlbum } tiles { id imageUrl cell misplaced }`;

export const LAST_GAME = gql`{
  soloGames(first: 1) { nodes { id status rows columns limitSeconds ownLimit untimed tiles { cell } } }
}`;
export const BEST_TIMES = gql`{ bestTimes { rows columns timeMs } }`;
export const LIMIT_SECONDS = gql`query($rows: Int!, $columns: Int!) {
  soloLimitSeconds(rows: $rows, columns: $columns)
}`;
export const SOLO_UPDATED = gql`subscription($id: ID!) { soloUpdated(gameId: $id) { ${GAME} } }`;

export const START_SOLO = gql`mutation(
  $photo: Upload, $samePhotoAs: ID, $rows: Int! = 3, $columns: Int! = 3, $limitSeconds: Int,
  $untimed: Boolean! = false, $albumPhotoId: ID, $key: String
) {
  startSolo(
    photo: $photo, samePhotoAs: $samePhotoAs, rows: $rows, columns: $columns, limitSeconds: $limitSeconds,
    untimed: $untimed, albumPhotoId: $albumPhotoId, wait: true, key: $key
  ) {
    game { ${GAME} } ${REFUSAL}
  }
}`;
export const PLACE_TILE = gql`mutation($gameId: ID!, $tileId: ID!, $cell: Int) {
  placeTile(gameId: $gameId, tileId: $tileId, cell: $cell) { game { ${GAME} } ${REFUSAL} }
}`;
export const PAUSE_SOLO = gql`mutation($gameId: ID!) { pauseSolo(gameId: $gameId) { game { ${GAME} } ${REFUSAL} } }`;
export const RESUME_SOLO = gql`mutation($gameId: ID!) { resumeSolo(gameId: $gameId) { game { ${GAME} } ${REFUSAL} } }`;
export const RESET_SOLO = gql`mutation($gameId: ID!, $photo: Upload, $albumPhotoId: ID, $builtIn: Boolean! = false) {
  resetSolo(gameId: $gameId, photo: $photo, albumPhotoId: $albumPhotoId, builtIn: $builtIn, wait: true) {
    game { ${GAME} } ${REFUSAL}
  }
}`;
export const QUIT_SOLO = gql`mutation($gameId: ID!) { quitSolo(gameId: $gameId) { ${REFUSAL} } }`;
export const CLEAR_BEST_TIMES = gql`mutation { clearBestTimes { ${REFUSAL} } }`;
