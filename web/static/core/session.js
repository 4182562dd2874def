import { mutate, query } from "./api.js";
import { syncClock } from "./clock.js";
import { strings } from "./i18n.js";
import { resetSocket } from "./socket.js";

/** @import { Member } from "./types.js" */

const MEMBER = "id nickname tag guest listed";

/** @type {[string, string]} */
const UNNAMED = ["Guest", "손님"];
const t = strings({ guest: UNNAMED });

/** Who is signed in, and how the server is set up. The router loads it before the first screen. */
export const session = {
  /** @type {Member | null} */
  viewer: null,
  server: { guests: true, localOnly: false, loginUrl: /** @type {string | null} */ (null) },
};

export async function loadSession() {
  const askedAt = performance.now();
  const { viewer, server, serverTime } = await query(
    `query($next: String) { serverTime viewer { ${MEMBER} } server { guests localOnly loginUrl(next: $next) } }`,
    { next: location.pathname },
  );
  syncClock(serverTime, askedAt);
  Object.assign(session, { viewer, server });
}

/**
 * @param {"signUp" | "signIn"} field
 * @param {Record<string, unknown>} args
 */
async function begin(field, args) {
  session.viewer = (await mutate(field, args, `member { ${MEMBER} }`)).member;
  resetSocket();
}

/** @param {string} nickname */
export function signUp(nickname) {
  return begin("signUp", { nickname });
}

/** For playing alone at one press: a guest who is not in the directory, and can pick a name later. */
export function signUpUnnamed() {
  return begin("signUp", { nickname: t("guest"), listed: false });
}

/** Whether the viewer came by `signUpUnnamed`, and has yet to pick a name. */
export function unnamed() {
  return Boolean(session.viewer?.guest && !session.viewer.listed && UNNAMED.includes(session.viewer.nickname));
}

/** @param {{ nickname: string, listed: boolean }} profile */
export async function updateProfile(profile) {
  session.viewer = (await mutate("updateProfile", profile, `member { ${MEMBER} }`)).member;
}

/** @param {string} code A sign-in link, or its code. */
export function signIn(code) {
  return begin("signIn", { code });
}

export async function signOut() {
  await mutate("signOut");
  session.viewer = null;
  resetSocket();
}
