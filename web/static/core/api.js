// GraphQL over HTTP. The session is an HttpOnly cookie, so no script ever holds a token.

/** A refusal or a failure. `code` is the API's, or OFFLINE when no answer came. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} [message]
   * @param {string[] | null} [field]
   */
  constructor(code, message = code, field = null) {
    super(message);
    this.code = code;
    this.field = field?.at(-1);
  }
}

/** @typedef {{ query: string, variables?: Record<string, unknown> }} Operation */
/** @typedef {{ data?: any, errors?: { message: string, extensions?: { code?: string } }[] }} Result */
/** @typedef {(operation: Operation) => Promise<Result>} Transport */

/** Fires "signedout" when the server no longer knows this browser's session. */
export const apiEvents = new EventTarget();

/**
 * A result's data. Throws its first error.
 * @param {Result} result
 */
export function dataOf({ data, errors }) {
  if (!errors?.length) return data;
  const code = errors[0].extensions?.code ?? "INTERNAL";
  if (code === "UNAUTHENTICATED") apiEvents.dispatchEvent(new Event("signedout"));
  throw new ApiError(code, errors[0].message);
}

/**
 * @param {number} status
 * @param {string} body
 * @returns {Result}
 */
export function parseResult(status, body) {
  try {
    return JSON.parse(body);
  } catch {
    // A proxy in front of the server answered with a page of its own.
    throw new ApiError(status === 413 ? "TOO_LARGE" : "UNAVAILABLE");
  }
}

/** @type {Transport} */
async function post(operation) {
  const giveUp = new AbortController();
  const timeout = setTimeout(() => giveUp.abort(), 20_000);
  try {
    const response = await fetch("/graphql", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(operation),
      signal: giveUp.signal,
    });
    return parseResult(response.status, await response.text());
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError("OFFLINE");
  } finally {
    clearTimeout(timeout);
  }
}

/**
 * @param {string} document
 * @param {Record<string, unknown>} [variables]
 * @returns {Promise<any>} The data.
 */
export async function query(document, variables) {
  return dataOf(await post({ query: document, variables }));
}

/** @type {Record<string, string>} */
const argumentTypes = {
  difficulty: "Difficulty",
  kind: "RestartKind",
  photo: "Upload",
  settings: "SettingsInput",
  skill: "Skill",
  x: "Float",
  y: "Float",
};

/**
 * The schema names its arguments consistently, so a name and a value are enough to tell the type.
 * @param {string} name
 * @param {unknown} value
 */
function typeOf(name, value) {
  if (name.endsWith("Id")) return "ID";
  return argumentTypes[name] ?? (typeof value === "number" ? "Int" : typeof value === "boolean" ? "Boolean" : "String");
}

/**
 * Runs one mutation, and throws its refusal as an ApiError.
 * @param {string} field
 * @param {Record<string, unknown>} [args] Null and undefined ones are left out.
 * @param {string} [selection] The payload's fields, besides `userErrors`.
 * @param {Transport} [transport] HTTP, unless `overSocket` or `withProgress(…)` is given.
 * @returns {Promise<any>} The payload.
 */
export async function mutate(field, args = {}, selection = "", transport = post) {
  const given = Object.entries(args).filter(([, value]) => value !== undefined && value !== null);
  /** @param {string[]} items */
  const list = (items) => (items.length ? `(${items.join(", ")})` : "");
  const declared = list(given.map(([name, value]) => `$${name}: ${typeOf(name, value)}!`));
  const passed = list(given.map(([name]) => `${name}: $${name}`));
  const document = `mutation${declared} { ${field}${passed} { ${selection} userErrors { code message field } } }`;
  const payload = dataOf(await transport({ query: document, variables: Object.fromEntries(given) }))[field];
  const [refusal] = payload.userErrors;
  if (refusal) throw new ApiError(refusal.code, refusal.message, refusal.field);
  return payload;
}

/**
 * Every node of a paged list.
 * @param {string} field A field of Query.
 * @param {string} selection
 * @returns {Promise<any[]>}
 */
export async function queryAll(field, selection) {
  const document = `query($after: String) {
    page: ${field}(after: $after) { nodes { ${selection} } pageInfo { hasNextPage endCursor } }
  }`;
  const nodes = [];
  for (let after = null; ; ) {
    const { page } = await query(document, { after });
    nodes.push(...page.nodes);
    if (!page.pageInfo.hasNextPage) return nodes;
    after = page.pageInfo.endCursor;
  }
}
