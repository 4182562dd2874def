import { loadImage } from "../../core/images.js";
import { complain } from "../../ui/action.js";

// Tiles that the browser has kept come well within this, and are not worth a pause.
const PATIENCE_MS = 500;

/**
 * Fetches the tiles of each shuffle, and keeps `store.loaded`. A clock that is already running, as
 * after a reload, is stopped while they are slow to come.
 * @param {import("./store.js").SoloStore} store
 */
export function loadTiles(store) {
  let shuffle = "";
  let loading = new AbortController();
  const load = async () => {
    const { tiles } = store.game;
    if (tiles[0].id === shuffle) return;
    shuffle = tiles[0].id;
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    const images = Promise.all(tiles.map((tile) => loadImage(tile.imageUrl, signal)));
    const slow = setTimeout(() => store.pausing.whileStopped(() => Promise.allSettled([images])), PATIENCE_MS);
    await images.finally(() => clearTimeout(slow));
    if (signal.aborted) return;
    store.loadedShuffle = shuffle;
    store.changed();
  };
  store.addEventListener("change", () => load().catch(complain));
  store.signal.addEventListener("abort", () => loading.abort());
  load().catch(complain);
}
