import { h, render } from "../core/dom.js";
import { language, switchLanguage } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { explain } from "./errors.js";
import { icon } from "./icons.js";
import { t } from "./strings.js";

/** @import { Child } from "../core/dom.js" */

export function languageButton() {
  const onclick = () => {
    switchLanguage();
    refresh();
  };
  return h("button.quiet", { lang: language() === "ko" ? "en" : "ko", onclick }, t("otherLanguage"));
}

export function homeButton() {
  return h("a.button.round", { href: "/", "aria-label": t("home"), title: t("home") }, icon("back"));
}

/**
 * An ordinary page: the logo, the language switch and a column of content.
 * @param {...Child} content
 */
export function page(...content) {
  const logo = h("a.logo", { href: "/" }, h("img", { src: "/static/icon.svg", alt: "" }), t("product"));
  return [h("header.bar.page-bar", null, logo, languageButton()), h("main.page.stack", null, content)];
}

export function loading() {
  return h("main.loading", null, h("h1.visually-hidden", null, t("loading")), h("span.spinner"));
}

/**
 * A page with one thing to say, and the way back.
 * @param {string} title
 * @param {string} text
 * @param {...Child} buttons
 */
export function noticePage(title, text, ...buttons) {
  return page(
    h(
      "section.card.stack.narrow.centred",
      null,
      h("img.mark", { src: "/static/icon.svg", alt: "" }),
      h("h1", null, title),
      h("p.muted", null, text),
      h("div.buttons", null, h("a.button", { href: "/" }, t("home")), buttons),
    ),
  );
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error
 */
export function showFailure(root, error) {
  // A browser remembers a module that failed to load until the page is loaded again.
  const retry = h("button.primary", { onclick: () => location.reload() }, t("retry"));
  render(root, noticePage(t("failed"), explain(error), retry));
}
