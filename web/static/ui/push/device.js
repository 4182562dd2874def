// This browser's push subscription, and the server's record of it.

import { ApiError, gql, mutate, query, REFUSAL } from "../../core/api.js";
import { language } from "../../core/i18n.js";
import { pref, setPref } from "../../core/prefs.js";
import { session } from "../../core/session.js";
import { explain } from "../errors.js";
import { t } from "./strings.js";
import { hasPush, pushIsOn, worker } from "./support.js";

/** @typedef {"INVITATION" | "MESSAGE" | "FINISH" | "TURN" | "DAILY"} Kind */
/** @typedef {{ endpoints: string[], kinds: Kind[], dailyHour: number, timeZone: string, language: string }} Settings */

const SETTINGS = "endpoints kinds dailyHour timeZone language";
const VIEWER = gql`{ viewer { id } }`;
const DEVICE = gql`{ server { pushKey } pushSettings { ${SETTINGS} } }`;
const SUBSCRIBE = gql`mutation($endpoint: String!, $p256dh: String!, $auth: String!) {
  subscribeToPush(endpoint: $endpoint, p256dh: $p256dh, auth: $auth) { ${REFUSAL} }
}`;
const UNSUBSCRIBE = gql`mutation { unsubscribeFromPush { ${REFUSAL} } }`;
const UPDATE = gql`mutation($settings: PushSettingsInput!) {
  updatePushSettings(settings: $settings) { settings { ${SETTINGS} } ${REFUSAL} }
}`;

/** A browser that can't reach its push service may never answer. */
const SUBSCRIBE_WITHIN_MS = 20_000;

/** @type {Kind[]} */
export const KINDS = ["INVITATION", "MESSAGE", "FINISH", "TURN", "DAILY"];

/** @returns {Promise<Settings>} */
export async function readSettings() {
  return (await query(DEVICE)).pushSettings;
}

/**
 * Saves a change, along with the device's language and time zone.
 * @param {{ kinds?: Kind[], dailyHour?: number }} change
 * @returns {Promise<Settings>}
 */
export async function saveSettings(change) {
  const send = (/** @type {string} */ timeZone) =>
    mutate(UPDATE, { settings: { ...change, language: language(), timeZone } });
  const { settings } = await send(zone()).catch((error) => {
    if (error.field !== "timeZone") throw error;
    // Some devices name no zone that the server knows. These names have the sign that getTimezoneOffset has.
    const hours = Math.round(new Date().getTimezoneOffset() / 60);
    return send(`Etc/GMT${hours < 0 ? "" : "+"}${hours}`);
  });
  // A game with turns keeps its socket while it is hidden, and then it is the page that tells of a turn.
  setPref("turn-notice", settings.kinds.includes("TURN") ? "yes" : "no");
  return settings;
}

function zone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
}

/**
 * Asks for the permission, so call it straight from a press.
 * @param {Kind[]} [kinds] Without it, those that were chosen before.
 */
export async function turnOn(kinds) {
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw new ApiError("PUSH", t(permission === "denied" ? "blocked" : "unanswered"));
  await subscribe();
  const settings = await saveSettings({ kinds });
  setPref("push", session.viewer?.id ?? "");
  return settings;
}

export async function turnOff() {
  await mutate(UNSUBSCRIBE);
  await forget();
}

async function forget() {
  setPref("push", "");
  setPref("turn-notice", "no");
  await (await (await worker()).pushManager.getSubscription())?.unsubscribe();
}

/**
 * Adds or drops one kind. Where push is off, adding turns it on for that kind alone.
 * @param {Kind} kind
 * @param {boolean} wanted
 */
export async function setKind(kind, wanted) {
  if (!pushIsOn()) return wanted && turnOn([kind]);
  const others = (await readSettings()).kinds.filter((each) => each !== kind);
  return saveSettings({ kinds: wanted ? [...others, kind] : others });
}

/**
 * Leaves the server with the browser's subscription. One that the server does not have, or that is for
 * another key, may be dead or a former member's, so it is replaced.
 * @returns {Promise<Settings>} As they were before.
 */
async function subscribe() {
  const { server, pushSettings } = await query(DEVICE);
  const fresh = await inBrowser(async ({ pushManager }) => {
    const present = await pushManager.getSubscription();
    if (present && pushSettings.endpoints.includes(present.endpoint) && keyOf(present) === server.pushKey) return;
    await present?.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: server.pushKey })).toJSON();
  });
  if (fresh) {
    if (pushSettings.endpoints.length) await mutate(UNSUBSCRIBE);
    await mutate(SUBSCRIBE, { endpoint: fresh.endpoint, ...fresh.keys });
  }
  return pushSettings;
}

/**
 * Gives the browser's own failures, whose messages help nobody, one that can be shown.
 * @template T
 * @param {(registration: ServiceWorkerRegistration) => Promise<T>} work
 * @returns {Promise<T>}
 */
function inBrowser(work) {
  return new Promise((resolve, reject) => {
    const fail = () => reject(new ApiError("PUSH", t("failed")));
    worker().then(work).then(resolve, fail);
    setTimeout(fail, SUBSCRIBE_WITHIN_MS);
  });
}

/** @param {PushSubscription} subscription */
function keyOf({ options }) {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** For a browser in which push was turned on: follows a change of member, permission, subscription, key, language or zone. */
export async function keepInStep() {
  if (!hasPush()) return;
  const { viewer } = await query(VIEWER);
  if (viewer?.id !== pref("push")) return forget();
  if (Notification.permission !== "granted") return turnOff();
  const settings = await subscribe();
  if (settings.language !== language() || settings.timeZone !== zone()) await saveSettings({});
}

/**
 * Why push could not be turned on or changed.
 * @param {unknown} error
 */
export function explainPush(error) {
  return explain(error, { INVALID_INPUT: t("unknownService") });
}
