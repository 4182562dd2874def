// The page on which a jigsaw is made. It loads nothing of the table.

import { h, render } from "../../../core/dom.js";
import { ChosenPhoto } from "../../../core/photo.js";
import { navigate, refresh, setTitle } from "../../../core/router.js";
import { session } from "../../../core/session.js";
import { loading, noticePage } from "../../../ui/page.js";
import { requireViewer } from "../../../ui/signup.js";
import { Draft } from "./draft.js";
import { Form } from "./form.js";
import { keepGift, restoreGift } from "./gift.js";
import { draftFrom, earlierJigsaw } from "./origin.js";
import { t } from "./strings.js";

export const styles = ["room/players.css", "room/room.css", "ui/picker/picker.css", "games/jigsaw/setup/setup.css"];

const PATH = "/new-jigsaw";

/**
 * It outlives the screen when a change of language or a sign-in draws the same page afresh.
 * @type {{ search: string, draft: Draft } | undefined}
 */
let kept;

/**
 * Opens this page with its picture chosen.
 * @param {import("../../../core/photo.js").Picture} picture
 */
export function startWith(picture) {
  if (!(picture instanceof ChosenPhoto)) return navigate(`${PATH}?photo=${encodeURIComponent(picture.id)}`);
  kept = { search: "", draft: Object.assign(new Draft(), { picture }) };
  navigate(PATH);
}

/** Leaves out what the address began from, and keeps a gift's note, which is in the history's state. */
function startAfresh() {
  history.replaceState(history.state, "", PATH);
  refresh();
}

/** @param {import("../../../core/router.js").ScreenContext} context */
export async function show({ root, signal }) {
  const { search, pathname } = location;
  const address = new URLSearchParams(search);
  const earlier = earlierJigsaw(address);
  signal.addEventListener("abort", () => {
    if (location.pathname !== pathname) kept = undefined;
  });
  const forAnybody = !earlier && !address.has("photo");
  if (!(forAnybody && session.server.guests) && !requireViewer(root, forAnybody)) return;
  setTitle(t("title"));
  if (kept?.search !== search) {
    render(root, loading());
    const draft = await draftFrom(address);
    if (signal.aborted) return;
    if (!draft) {
      const anew = h("button.primary", { onclick: startAfresh }, t("title"));
      return render(
        root,
        noticePage(t(earlier ? "jigsawGone" : "photoGone"), t(earlier ? "jigsawGoneWhy" : "photoGoneWhy"), anew),
      );
    }
    restoreGift(draft);
    kept = { search, draft };
  }
  const { draft } = kept;
  document.addEventListener("visibilitychange", () => keepGift(draft), { signal });
  new Form(draft, { root, signal, back: draft.back }).open();
}
