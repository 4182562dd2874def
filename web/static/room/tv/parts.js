// What the TV shows alike for every game.

import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { confetti } from "../../ui/confetti.js";
import { offersFullScreen, toggleFullScreen } from "../../ui/fullscreen.js";
import { iconButton } from "../../ui/icons.js";
import { languageButton } from "../../ui/page.js";
import { muteButton } from "../../ui/sound.js";
import { t as shared } from "../strings.js";
import { t } from "./strings.js";

/**
 * @typedef {object} Watching
 * @property {HTMLElement} root
 * @property {string} token
 * @property {AbortSignal} signal Aborts when the screen is left, or the link has ended.
 * @property {() => void} gone Shows that the link has ended.
 */

/**
 * @param {string} title
 * @param {() => void} redraw
 */
export function watchBar(title, redraw) {
  return h(
    "header.bar",
    null,
    h("img", { src: "/static/icon.svg", alt: "" }),
    h("h1.clip.grow", null, title),
    languageButton(),
    muteButton(redraw),
    offersFullScreen() && iconButton("expand", t("fullScreen"), action(toggleFullScreen)),
  );
}

/** The way on from a TV's last page. */
export function anotherGameLink({ primary = false } = {}) {
  return h("a.button", { href: "/tv", class: { primary } }, t("another"));
}

/** @type {WeakSet<Element>} */
const offered = new WeakSet();

/**
 * Focuses the page's main button when it first appears, so that a remote's OK presses it.
 * @param {HTMLElement} root
 */
export function focusForRemote(root) {
  const main = root.querySelector("main .primary") ?? root.querySelector("main button");
  if (!(main instanceof HTMLElement) || offered.has(main)) return;
  offered.add(main);
  main.focus();
}

/**
 * @param {import("../../core/types.js").Photo} photo
 * @param {number} seats
 * @param {...import("../../core/dom.js").Child} outcome What stands beside the picture.
 */
export function finishedPicture({ url, width, height }, seats, ...outcome) {
  return h(
    "main.watch-finish",
    { style: { "--ratio": width / height, "--seats": seats } },
    confetti(),
    h("div.watch-picture", null, h("img.print", { src: url, alt: shared("picture") })),
    h("section.card", { tabindex: 0 }, outcome),
  );
}
