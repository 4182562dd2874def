// What the editor sends. Unlike the game's requests, these show each answer just as it came.

/** @typedef {{ query: string, operationName?: string, variables: object }} Request */
/** @typedef {{ kind: string, name?: string }} Definition */

const SOCKET_URL = `${location.origin.replace("http", "ws")}/graphql`;

const STRING_OR_COMMENT = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|#.*/g;
const INNERMOST_BRACKETS = /[({][^(){}]*[)}]/;

/**
 * The operations of a document. One that has no keyword, or can't be read, is sent as a query, so that
 * the server says what is wrong with it.
 * @param {string} text
 * @returns {Definition[]}
 */
export function operationsIn(text) {
  let outline = text.replace(STRING_OR_COMMENT, "");
  while (INNERMOST_BRACKETS.test(outline)) outline = outline.replace(INNERMOST_BRACKETS, ";");
  const found = [...outline.matchAll(/(?:^|;)[\s,]*(query|mutation|subscription)\b\s*(\w+)?/g)];
  return found.length ? found.map(([, kind, name]) => ({ kind, name })) : [{ kind: "query" }];
}

/**
 * @param {string} token As it was pasted. If it is empty, the browser's cookie is used.
 * @returns {Record<string, string>}
 */
function credential(token) {
  const bare = token.replace(/^\s*Bearer\s|["\s]/gi, "");
  return bare ? { Authorization: `Bearer ${bare}` } : {};
}

/**
 * @param {Request} request
 * @param {string} token
 * @returns {Promise<unknown>}
 */
export async function post(request, token) {
  const headers = { "Content-Type": "application/json", ...credential(token) };
  return (await fetch("/graphql", { method: "POST", headers, body: JSON.stringify(request) })).json();
}

/**
 * Runs a subscription on a socket of its own, which has the session of this moment.
 * @param {Request} request
 * @param {string} token
 * @param {{ next: (result: unknown) => void, closed: (event: CloseEvent) => void }} listeners
 * @returns {() => void} Stops it.
 */
export function listen(request, token, { next, closed }) {
  const socket = new WebSocket(SOCKET_URL, "graphql-transport-ws");
  const send = (/** @type {object} */ message) => socket.send(JSON.stringify(message));
  const stop = () => socket.close(1000);
  socket.onopen = () => send({ type: "connection_init", payload: credential(token) });
  socket.onclose = closed;
  socket.onmessage = ({ data }) => {
    const { type, payload } = JSON.parse(data);
    if (type === "connection_ack") send({ type: "subscribe", id: "1", payload: request });
    if (type === "next") next(payload);
    if (type === "error") next({ errors: payload });
    if (type === "error" || type === "complete") stop();
  };
  return stop;
}
