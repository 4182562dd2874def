// Putting /today on a phone's home screen. The browser takes what it saves from the manifest of the page that it
// loaded, and the server gives /today one of its own.

import { h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { titledPage } from "../../ui/page.js";
import { installSteps, isInstalled } from "../home/install.js";
import { t } from "./strings.js";

/** Its `target` makes the browser load the page, where the router would only draw it. */
export function homeScreenButton() {
  return !isInstalled() && h("a.button", { href: "/today?add", target: "_self" }, icon("phone"), t("homeScreen"));
}

export async function homeScreenSteps() {
  // A browser that ignores manifests saves the address instead.
  history.replaceState(null, "", "/today");
  const mark = h("img.mark", { src: "/static/app/icon-180.png", alt: "" });
  return titledPage(
    { title: t("today") },
    h(
      "section.card.stack.narrow",
      null,
      h("div.stack.centred", null, mark, h("h2", null, t("homeScreen")), h("p.muted", null, t("homeScreenWhy"))),
      await installSteps(),
    ),
  );
}
