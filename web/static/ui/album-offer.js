// A line that offers an album to somebody who has none, for after a finish.

import { gql, query } from "../core/api.js";
import { element, h, render } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { pref } from "../core/prefs.js";
import { oncePerScreen } from "../core/router.js";
import { icon } from "./icons.js";

const ALBUMS = gql`query { albums { id } }`;

const t = strings({
  why: ["A new puzzle every day, from your own photos?", "우리 사진으로 날마다 새 퍼즐을 받아 볼까요?"],
  make: ["Make an album", "앨범 만들기"],
});

/** Nothing shows to a member of any album, to one who has declined on the first screen, or if the server can't be asked. */
export const albumOffer = oncePerScreen(() => pref("albumOffer") !== "declined" && makeOffer());

function makeOffer() {
  const offer = element("div", { hidden: true });
  const link = h("a.button.quiet", { href: "/albums?new" }, icon("album"), t("make"));
  const show = (/** @type {{ albums: unknown[] }} */ { albums }) => {
    if (albums.length) return;
    render(offer, h("div.note.centred", null, h("p", null, t("why")), link));
    offer.hidden = false;
  };
  query(ALBUMS).then(show, () => {});
  return offer;
}
