// The round that both peers play. Like Jogak's in the benchmark, it is half over: six hands are on the board.

const PLAYERS = 12;
const PIECES_EACH = 10;
const WIDTH = 1600;
const HEIGHT = 1200;

/**
 * @typedef {object} Piece What Jogak's API shows of a piece.
 * @property {string} id
 * @property {number} version
 * @property {string} state
 * @property {string} imageUrl
 * @property {number} width
 * @property {number} height
 * @property {number | null} x
 * @property {number | null} y
 * @property {number} rotation
 * @property {number} layer
 * @property {boolean} resting
 * @property {string | null} lockedById
 */
/** @typedef {{ version: number, board: Record<string, Piece>, hands: Piece[][] }} Round */

/**
 * A piece's id is its number, as long as one of Jogak's.
 * @param {string} roomId
 * @returns {Round}
 */
export function deal(roomId) {
  /** @type {Round} */
  const round = { version: 1, board: {}, hands: Array.from({ length: PLAYERS }, () => []) };
  for (let i = 0; i < PLAYERS * PIECES_EACH; i++) {
    const id = String(i).padStart(32, "0");
    const stray = i < (PLAYERS * PIECES_EACH) / 2;
    const piece = {
      id,
      version: 1,
      state: stray ? "STRAY" : "HAND",
      imageUrl: `/images/piece/${roomId}/${id}`,
      width: 100 + i,
      height: 120,
      x: stray ? Math.random() * WIDTH : null,
      y: stray ? Math.random() * HEIGHT : null,
      rotation: 0,
      layer: stray ? i + 1 : 0,
      resting: false,
      lockedById: null,
    };
    if (stray) round.board[id] = piece;
    else round.hands[Math.floor(i / PIECES_EACH)].push(piece);
  }
  return round;
}

/**
 * Moves a piece of the board, and returns it if there is one.
 * @param {Round} round
 * @param {string} pieceId
 * @param {number} x
 * @param {number} y
 * @returns {Piece | undefined}
 */
export function drag(round, pieceId, x, y) {
  const piece = round.board[pieceId];
  if (piece) {
    piece.x = Math.min(Math.max(x, 0), WIDTH);
    piece.y = Math.min(Math.max(y, 0), HEIGHT);
    piece.version = ++round.version;
  }
  return piece;
}
