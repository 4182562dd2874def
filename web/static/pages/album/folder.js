import { h } from "../../core/dom.js";
import { withCommas } from "../../core/i18n.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @import { AlbumStore } from "./store.js" */

/**
 * What there is to say of the scan of an album's folder. The server words its causes in English only.
 * @param {AlbumStore} store
 */
export function folderNotes({ album: { folder, keptByMe } }) {
  if (!folder) return null;
  const { state, filesFound, filesRead, unreadableCount, finishedAt, problem } = folder;
  const done = Math.min(filesRead + unreadableCount, filesFound);
  // A scan runs every few minutes. A later one that has nothing new to read is no news.
  if (state === "SCANNING" && !problem && (!finishedAt || done < filesFound)) {
    const text = t("scanning", { done: withCommas(done), all: withCommas(filesFound) });
    return h("label.note.album-scan", null, text, h("progress", { value: done / Math.max(filesFound, 1) }));
  }
  if (!problem) return null;
  return h(
    "div.note",
    { role: "status" },
    h("p", null, h("b", null, t(state === "STOPPED" ? "folderStopped" : "folderHeld")), " ", t("folderAdvice")),
    keptByMe && h("p.small-print", { lang: "en" }, problem),
  );
}

/**
 * For a keeper: the files that the scan passed over.
 * @param {AlbumStore} store
 */
export function unreadableButton(store) {
  if (!store.album.folder?.unreadable.length) return null;
  const open = () =>
    store.dialog(t("unreadable"), () => {
      const { unreadable = [], unreadableCount = 0 } = store.album.folder ?? {};
      const rest = unreadableCount - unreadable.length;
      const files = unreadable.map(({ name, cause }) =>
        h("li", { key: name }, h("b", null, name), h("p.muted", { lang: "en" }, cause)),
      );
      return [
        h("ul.stack.album-causes", { tabindex: 0 }, files),
        rest > 0 && h("p.muted", null, t("andMore", { n: withCommas(rest) })),
      ];
    });
  return h("button", { onclick: open }, icon("help"), t("unreadable"));
}
