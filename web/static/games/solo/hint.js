import { element, h } from "../../core/dom.js";
import { openDialog } from "../../ui/dialog.js";
import { Zoom } from "../../ui/zoom.js";
import { gridLines, ZOOM_STEP, zoomButtons } from "./board.js";
import { t } from "./strings.js";

// A finger that moves further, in pixels, is panning or pinching, and not tapping.
const TAP_SLOP = 10;
const KEY_PAN = 60;

/**
 * Shows the original, which can be zoomed and panned. The clock runs on: looking is part of playing.
 * @param {import("./store.js").SoloStore} store
 */
export function showHint(store) {
  const { game } = store;
  const picture = h("img.solo-whole", { src: game.photo.url, alt: t("original"), draggable: "false" });
  const surface = element("div.surface", null, picture, gridLines(game));
  const ratio = game.photo.width / game.photo.height;
  const frame = element("div.solo-hint-frame", { style: { "--ratio": ratio } }, surface);
  const zoom = new Zoom(frame, surface, () => dialog.update());
  const dialog = openDialog(
    t("original"),
    () => [frame, h("div.solo-helpers", null, h("p.grow", null, t("hintHelp")), zoomButtons(zoom))],
    "wide.solo-hint",
  );
  const { close, signal } = dialog;
  zoom.setRatio(ratio);
  zoom.listen(signal);

  /** @type {PointerEvent | undefined} */
  let press;
  dialog.element.addEventListener("pointerdown", (event) => {
    press = event;
  });
  dialog.element.addEventListener("click", ({ target, clientX, clientY }) => {
    const tapped = press?.isPrimary && Math.hypot(clientX - press.clientX, clientY - press.clientY) < TAP_SLOP;
    if (tapped && !(/** @type {Element} */ (target).closest(".solo-helpers"))) close();
  });

  /** @type {Record<string, () => void>} */
  const keys = {
    "+": () => zoom.zoomBy(ZOOM_STEP),
    "=": () => zoom.zoomBy(ZOOM_STEP),
    "-": () => zoom.zoomBy(1 / ZOOM_STEP),
    ArrowLeft: () => zoom.panBy(KEY_PAN, 0),
    ArrowRight: () => zoom.panBy(-KEY_PAN, 0),
    ArrowUp: () => zoom.panBy(0, KEY_PAN),
    ArrowDown: () => zoom.panBy(0, -KEY_PAN),
    // Many layouts need it for the plus.
    Shift: () => {},
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    // The key is spent here, and does nothing in the game.
    event.stopPropagation();
    if (!event.ctrlKey && !event.metaKey && !event.altKey) event.preventDefault();
    if (event.key in keys) keys[event.key]();
    else if (!event.repeat) close();
  };
  addEventListener("keydown", onKey, { signal, capture: true });
  store.addEventListener("change", () => store.game.status !== game.status && close(), { signal });
}
