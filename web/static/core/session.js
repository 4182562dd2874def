import { ApiError, gql, mutate, query, REFUSAL } from "./api.js";
import { syncClock } from "./clock.js";
import { credentials, framed, keepToken } from "./frame.js";
import { strings } from "./i18n.js";
import { keepOnlyFor } from "./kept.js";
import { keepPassphrase, keptPassphrase } from "./passphrase.js";
import { setPref } from "./prefs.js";
import { resetSocket } from "./socket.js";

/** @import { Member } from "./types.js" */

const MEMBER = "id nickname tag guest listed";
const SESSION = gql`query($next: String) {
  serverTime viewer { ${MEMBER} } server { guests passphraseRequired openToStrangers localPort loginUrl(next: $next) }
}`;
const BEGUN = `token @include(if: $framed) member { ${MEMBER} }`;
const SIGN_UP = gql`mutation(
  $nickname: String!, $listed: Boolean!, $passphrase: String, $roomCode: String, $framed: Boolean!
) {
  signUp(nickname: $nickname, listed: $listed, passphrase: $passphrase, roomCode: $roomCode) { ${BEGUN} ${REFUSAL} }
}`;
const SIGN_IN = gql`mutation($code: String!, $framed: Boolean!) { signIn(code: $code) { ${BEGUN} ${REFUSAL} } }`;
const DELETE_ACCOUNT = gql`mutation { deleteAccount { ${REFUSAL} } }`;
const SIGN_OUT = gql`mutation { signOut { ${REFUSAL} } }`;
const UPDATE_PROFILE = gql`mutation($nickname: String, $listed: Boolean) {
  updateProfile(nickname: $nickname, listed: $listed) { member { ${MEMBER} } ${REFUSAL} }
}`;

/** @type {[string, string]} */
const UNNAMED = ["Guest", "손님"];
const t = strings({ guest: UNNAMED });

/** Who is signed in, and how the server is set up. The router loads it before the first screen. */
export const session = {
  /** @type {Member | null} */
  viewer: null,
  server: {
    guests: true,
    /** Whether a newcomer has to type it: not if a link has brought it. */
    passphraseRequired: false,
    openToStrangers: false,
    localPort: /** @type {number | null} */ (null),
    loginUrl: /** @type {string | null} */ (null),
  },
};

/** Resolves to whether the member is another than before, as after a sign-in in another tab. */
export async function loadSession() {
  const askedAt = performance.now();
  const { Authorization: sent } = credentials();
  const { viewer, server, serverTime } = await query(SESSION, { next: location.pathname });
  syncClock(serverTime, askedAt);
  // A good token is kept afresh, as the server renews its cookie. A socket would refuse one that has
  // ended, even for a watch link.
  if (sent && sent === credentials().Authorization) keepToken(viewer ? sent.replace("Bearer ", "") : "");
  if (viewer) keepPassphrase("");
  server.passphraseRequired &&= !keptPassphrase();
  const changed = viewer?.id !== session.viewer?.id;
  Object.assign(session, { viewer, server });
  keepOnlyFor(viewer?.id);
  if (changed) resetSocket();
  return changed;
}

/**
 * @param {import("./api.js").Document} document
 * @param {Record<string, unknown>} args
 */
async function begin(document, args) {
  const { token, member } = await mutate(document, { ...args, framed });
  keepToken(token);
  keepPassphrase("");
  keepOnlyFor(member.id);
  session.viewer = member;
  resetSocket();
}

/** @param {import("./api.js").Document} document */
async function end(document) {
  await mutate(document);
  keepToken("");
  // The server has ended this device's notifications, and they stay off until they are asked for again.
  setPref("push", "");
  keepOnlyFor();
  session.viewer = null;
  resetSocket();
}

/** Where strangers can sign up, a newcomer is listed only if they ask. */
export function listsNewcomers() {
  return !session.server.openToStrangers;
}

/**
 * Makes a guest, unless another tab has signed in meanwhile: a new session would take the place of that
 * one, and a guest has no way back. Resolves to whether it did.
 * @param {{ nickname: string, listed: boolean, passphrase?: string, roomCode?: string }} newcomer
 */
export async function signUp(newcomer) {
  await loadSession();
  if (session.viewer) return false;
  try {
    await begin(SIGN_UP, { ...newcomer, passphrase: newcomer.passphrase ?? keptPassphrase() });
  } catch (error) {
    // The link is from before the passphrase was changed.
    if (error instanceof ApiError && error.code === "WRONG_PASSPHRASE") keepPassphrase("");
    throw error;
  }
  return true;
}

/**
 * For playing at one press: a guest who is not in the directory, and can pick a name later.
 * @param {string} [roomCode] That of a room, or of a seat or place link, which opens the server's door.
 */
export function signUpUnnamed(roomCode) {
  return signUp({ nickname: t("guest"), listed: false, roomCode });
}

/** Whether the viewer came by `signUpUnnamed`, and has yet to pick a name. */
export function unnamed() {
  return Boolean(session.viewer?.guest && !session.viewer.listed && UNNAMED.includes(session.viewer.nickname));
}

/** @param {{ nickname: string, listed: boolean }} profile */
export async function updateProfile(profile) {
  session.viewer = (await mutate(UPDATE_PROFILE, profile)).member;
}

/** @param {string} code A sign-in link, its code, or a recovery code. */
export function signIn(code) {
  return begin(SIGN_IN, { code });
}

export function signOut() {
  return end(SIGN_OUT);
}

export function deleteAccount() {
  return end(DELETE_ACCOUNT);
}
