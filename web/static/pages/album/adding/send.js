// The requests that put one file in an album. It goes as it is: redrawing it would lose its date, could change its
// colours, and would take more memory than an old phone has.

import { ApiError, gql, mutate, query, REFUSAL } from "../../../core/api.js";
import { pref, setPref } from "../../../core/prefs.js";
import { withProgress } from "../../../core/upload.js";

const HAS_FILE = gql`query($id: ID!, $fingerprint: String!) { album(id: $id) { hasFile(fingerprint: $fingerprint) } }`;
const STILL_THERE = gql`query($id: ID!) { albumPhoto(id: $id) { id } }`;
const ADD = gql`mutation($id: ID!, $photo: Upload!) {
  addAlbumPhoto(albumId: $id, photo: $photo) { albumPhoto { id } ${REFUSAL} }
}`;

// A connection that died while the screen was locked reports nothing, so silence counts as a break.
const SILENCE_WHILE_SENDING_MS = 30_000;
const SILENCE_ONCE_SENT_MS = 120_000;

/**
 * The server knows only the file that a photo came from. Where another had the same pixels, this browser notes
 * the photo under this name.
 * @type {(id: string, fingerprints: string[]) => string}
 */
const twinPref = (id, [fingerprint]) => `twin.${id}.${fingerprint}`;

/**
 * Whether the album has the photo that is in a file.
 * @param {string} id The album's.
 * @param {string[]} fingerprints
 * @returns {Promise<boolean>}
 */
export async function hasPhoto(id, fingerprints) {
  const twin = pref(twinPref(id, fingerprints));
  if (twin && (await query(STILL_THERE, { id: twin })).albumPhoto) return true;
  return hasFile(id, fingerprints);
}

/** @type {typeof hasPhoto} */
async function hasFile(id, fingerprints) {
  for (const fingerprint of fingerprints) {
    const { album } = await query(HAS_FILE, { id, fingerprint });
    if (!album) throw new ApiError("NOT_FOUND");
    if (album.hasFile) return true;
  }
  return false;
}

/**
 * Resolves to whether the photo was new to the album.
 * @param {string} id The album's.
 * @param {File} photo
 * @param {string[]} fingerprints
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function sendFile(id, photo, fingerprints, onProgress, signal) {
  const upload = new AbortController();
  const giveUp = () => upload.abort();
  let watchdog = setTimeout(giveUp, SILENCE_WHILE_SENDING_MS);
  const progressed = (/** @type {number} */ fraction) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(giveUp, fraction < 1 ? SILENCE_WHILE_SENDING_MS : SILENCE_ONCE_SENT_MS);
    onProgress(fraction);
  };
  if (signal.aborted) giveUp();
  signal.addEventListener("abort", giveUp);
  try {
    const { albumPhoto } = await mutate(ADD, { id, photo }, withProgress(progressed, upload.signal));
    const isNew = await hasFile(id, fingerprints).catch(() => true);
    if (!isNew) setPref(twinPref(id, fingerprints), albumPhoto.id);
    return isNew;
  } catch (error) {
    throw upload.signal.aborted && !signal.aborted ? new ApiError("OFFLINE") : error;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener("abort", giveUp);
  }
}
