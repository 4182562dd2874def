import { msUntil } from "../../core/clock.js";
import { h } from "../../core/dom.js";
import { atOwnOrigin } from "../../core/images.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/** @import { Keepsake } from "../../core/types.js" */

const DAY_MS = 86_400_000;

/** @param {Keepsake} keepsake */
export function daysLeft({ expiresAt }) {
  // Less a minute, so that a slight error in the clock never makes a new keepsake's 30 days 31.
  return t("daysLeft", { n: Math.max(1, Math.ceil((msUntil(expiresAt) - 60_000) / DAY_MS)) });
}

/**
 * The props of a link that saves a picture.
 * @param {string} url
 * @param {string} title
 */
export function downloadProps(url, title) {
  return { href: atOwnOrigin(url), download: `${title}.jpg` };
}

/** @param {Keepsake} keepsake */
export function keepsakeCard(keepsake) {
  const { id, title, photo } = keepsake;
  const cover = photo.thumbnailUrl
    ? h("img.print", { src: photo.thumbnailUrl, alt: title, loading: "lazy" })
    : h("span.print.muted", null, t("covered"));
  return h(
    "li",
    { key: id },
    h("a.room-link", { href: `/keepsake/${id}` }, cover),
    h(
      "div.row",
      null,
      h("div.grow", null, h("h3.clip", null, title), h("p.muted", null, daysLeft(keepsake))),
      photo.url &&
        h(
          "a.button.round",
          { ...downloadProps(photo.url, title), "aria-label": t("downloadNamed", { title }) },
          icon("download"),
        ),
    ),
  );
}
