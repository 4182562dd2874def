// Where the first screen's New button leads: a photo, and then a game.

import { h, render } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { setTitle } from "../../core/router.js";
import { chooseGame } from "../../games/choose.js";
import { action } from "../../ui/action.js";
import { titledPage } from "../../ui/page.js";
import { pictureFrom } from "../../ui/picker/field.js";
import { Picker } from "../../ui/picker/picker.js";
import { requireViewer } from "../../ui/signup.js";

const t = strings({
  title: ["A new puzzle", "새 퍼즐"],
  skip: ["Skip the photo", "사진은 나중에"],
});

export const styles = ["ui/picker/picker.css", "games/choose.css"];

/** @param {import("../../core/router.js").ScreenContext} context */
export function show({ root, signal }) {
  if (!requireViewer(root, true)) return;
  setTitle(t("title"));
  const picker = new Picker({
    signal,
    async take([picked]) {
      const picture = await pictureFrom(picked);
      if (!signal.aborted) await chooseGame(picture);
    },
    other: h("button.quiet", { onclick: action(() => chooseGame()) }, t("skip")),
  });
  render(root, titledPage({ title: t("title") }, picker.element));
}
