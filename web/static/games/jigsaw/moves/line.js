import { ApiError, dataOf } from "../../../core/api.js";
import { connection, connectionState, overSocket } from "../../../core/socket.js";
import { TABLE_VERSION } from "../operations.js";

/** The socket notices its own death sooner. This is for an answer that goes missing on one that stays open. */
const ANSWER_WITHIN_MS = 12_000;

const isUp = () => connectionState() === "online";

/** @type {import("../../../core/api.js").Transport} */
function overSocketInTime(operation) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ApiError("OFFLINE")), ANSWER_WITHIN_MS);
    overSocket(operation)
      .then(resolve, reject)
      .then(() => clearTimeout(timer));
  });
}

/**
 * Waits for a time, or until the connection comes back.
 * @param {number} ms
 * @returns {Promise<void>}
 */
function pause(ms) {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      connection.removeEventListener("change", endIfUp);
      resolve();
    };
    const endIfUp = () => isUp() && end();
    const timer = setTimeout(end, ms);
    connection.addEventListener("change", endIfUp);
  });
}

/**
 * The page's socket, as the queue of moves uses it.
 * @param {import("../store.js").JigsawStore} store
 * @returns {import("../state/queue.js").Line}
 */
export function lineOf(store) {
  const roomId = store.room.id;
  return {
    isUp,
    pause,
    send: (operation, variables) =>
      store.send(operation, variables, overSocketInTime).catch((error) => {
        throw error instanceof ApiError ? error : new ApiError("INTERNAL");
      }),
    tableVersion: async () =>
      dataOf(await overSocketInTime({ query: TABLE_VERSION, variables: { roomId } })).jigsaw.table.version,
  };
}
