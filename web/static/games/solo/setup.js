// The dialog for a new puzzle: its photo, its size and its limit.

import { query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { ChosenPhoto, fileOf } from "../../core/photo.js";
import { navigate } from "../../core/router.js";
import { action, complain } from "../../ui/action.js";
import { openDialog } from "../../ui/dialog.js";
import { inWords } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { gridLines } from "./board.js";
import { LIMIT_SECONDS, START_SOLO } from "./operations.js";
import { Progress, photoButtons, showablePicture } from "./photo.js";
import { agreesToLose, closing } from "./questions.js";
import { discard } from "./start.js";
import { t } from "./strings.js";

/** @import { Picture } from "../../core/photo.js" */

const SIDES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const OWN_LIMITS = [30, 60, 120, 180, 300, 600, 1200, 1800, 3600, 7200];
const NO_CLOCK = -1;

/**
 * Resolves when the dialog has closed.
 * @param {import("./store.js").SoloStore} store
 */
export function setUpAnother(store) {
  const { game } = store;
  const progress = new Progress();
  const ownLimit = game.ownLimit ? game.limitSeconds : 0;
  const wish = { rows: game.rows, columns: game.columns, limitSeconds: game.untimed ? NO_CLOCK : ownLimit };
  // 0 is the server's choice. A game begun through the API may have a limit that is not on the list.
  const limits = [...new Set([NO_CLOCK, 0, ...OWN_LIMITS, wish.limitSeconds])].sort((a, b) => a - b);
  /** @type {Map<string, number>} The server's limit for each grid that was asked about. */
  const suited = new Map();
  const size = () => `${wish.rows} ${wish.columns}`;
  /** @type {{ preview?: string | null, name: string, source: { picture?: Picture, samePhotoAs?: string } }} */
  let picture = { preview: showablePicture(store), name: t("samePhoto"), source: { samePhotoAs: game.id } };

  const askLimit = async () => {
    const asked = size();
    suited.set(asked, (await query(LIMIT_SECONDS, { rows: wish.rows, columns: wish.columns })).soloLimitSeconds);
    dialog.update();
  };
  /** @param {Picture | undefined} photo */
  const choose = async (photo) => {
    if (!photo) {
      picture = { name: t("builtIn"), source: {} };
      return;
    }
    if (!(photo instanceof ChosenPhoto)) {
      picture = { preview: photo.photo.thumbnailUrl, name: t("photo"), source: { picture: photo } };
      return;
    }
    const preview = URL.createObjectURL(await photo.copy(progress.sending(dialog)));
    dialog.signal.addEventListener("abort", () => URL.revokeObjectURL(preview));
    picture = { preview, source: { picture: photo }, name: t("photo") };
  };
  /** An album's photo is turned in its album. */
  const croppable = () => {
    const { preview, source } = picture;
    if (!preview) return undefined;
    if (source.picture) return fileOf(source.picture);
    return game.photo.fromAlbum ? undefined : preview;
  };
  const start = async () => {
    if (!(await agreesToLose(store, "replace"))) return;
    const limitSeconds = wish.limitSeconds > 0 ? wish.limitSeconds : undefined;
    const args = { ...wish, limitSeconds, untimed: wish.limitSeconds === NO_CLOCK, ...picture.source };
    const { id } = await progress.send(dialog, START_SOLO, args);
    if (dialog.signal.aborted) return discard(id);
    navigate(`/solo/${id}`, { replace: true });
    await discard(game.id);
  };
  /**
   * @param {keyof typeof wish} name
   * @param {string} label
   * @param {number[]} values
   * @param {(value: number) => string} text
   */
  const select = (name, label, values, text = String) => {
    const onchange = action((field) => {
      wish[name] = Number(field.value);
      dialog.update();
      return suited.has(size()) || askLimit();
    });
    const options = values.map((value) => h("option", { value: String(value) }, text(value)));
    return h("label.field", null, label, h("select", { name, value: String(wish[name]), onchange }, options));
  };

  const dialog = openDialog(
    t("another"),
    (opened) => {
      const limit = wish.limitSeconds || suited.get(size());
      const n = wish.rows * wish.columns;
      const summary =
        limit === NO_CLOCK ? t("summaryUntimed", { n }) : t("summary", { n, time: limit ? inWords(limit) : "…" });
      return [
        h(
          "div.solo-preview",
          { "data-unsaved": Boolean(picture.source.picture) },
          picture.preview
            ? h("img", { src: picture.preview, alt: t("photo") })
            : h("p", null, icon("photo"), h("span.clip", null, picture.name)),
          gridLines(wish),
        ),
        photoButtons(opened, progress, choose, croppable()),
        h(
          "div.solo-fields",
          null,
          select("rows", t("rows"), SIDES),
          select("columns", t("columns"), SIDES),
          select("limitSeconds", t("limit"), limits, limitName),
        ),
        progress.view() || h("p.note.solo-summary", { role: "status" }, summary),
        h("button.primary.big", { onclick: progress.action(opened, start) }, icon("play"), t("begin")),
        store.bestTimes.button(wish, opened.update),
      ];
    },
    "solo-setup",
  );
  askLimit().catch(complain);
  return closing(dialog);
}

/** @param {number} seconds */
function limitName(seconds) {
  return seconds > 0 ? inWords(seconds) : t(seconds === NO_CLOCK ? "noClock" : "suited");
}
