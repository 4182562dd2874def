import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { downloadButton } from "../../room/download/button.js";
import { ROOM_REPLAY } from "../../room/operations.js";
import { replayButton } from "../../room/replay/button.js";
import { t as shared } from "../../room/strings.js";
import { albumOffer } from "../../ui/album-offer.js";
import { confetti } from "../../ui/confetti.js";
import { longDay } from "../../ui/dates.js";
import { icon } from "../../ui/icons.js";
import { pushOffer } from "../../ui/push/offer.js";
import { recoveryOffer } from "../../ui/recovery/code.js";
import { contributions, giverLine } from "./contributions.js";
import { noteCard } from "./gift.js";
import { outcome } from "./outcome.js";

/** @import { Jigsaw, JigsawStore } from "./store.js" */

const t = strings({
  next: ["Next puzzle", "다음 퍼즐"],
  again: ["Again", "다시 하기"],
  whoElse: ["Who else has done it?", "또 누가 맞췄을까요?"],
});

/** A longer caption would push the note and the buttons out of the window, so it goes after the note. */
const LONGEST_ON_PRINT = 40;

/**
 * A finished jigsaw: its picture and note, who did how much, and the ways on.
 * @param {JigsawStore} store
 * @param {import("../../core/types.js").RoundResult} result
 */
export function finish(store, { standings }) {
  const { room } = store;
  const { id, me, photo, note, giftFrom, dailyDate, albumPhoto } = room;
  const alone = standings.every(({ playerId }) => playerId === me.id);
  const dayOf = dailyDate && albumPhoto?.albumId;
  const notifications = dayOf && pushOffer();
  const caption = albumPhoto?.caption ?? "";
  const onPrint = caption.length <= LONGEST_ON_PRINT && !caption.includes("\n");
  const column = h(
    "div.stack",
    null,
    noteCard(room),
    !onPrint && h("p.jigsaw-caption", { dir: "auto" }, caption),
    h(
      "section.stack.jigsaw-outcome",
      null,
      outcome(room),
      !note && giverLine(giftFrom),
      !alone && contributions(standings),
    ),
    h(
      "div.buttons.jigsaw-onward",
      null,
      h("a.button.big.primary", { href: `/new-jigsaw?with=${id}` }, t("next"), icon("next")),
      h("a.button.big", { href: `/new-jigsaw?again=${id}` }, icon("again"), t("again")),
    ),
    dayOf && h("a.button", { href: `/days/${dayOf}` }, icon("calendar"), t("whoElse")),
    notifications,
    h(
      "div.buttons",
      null,
      replayButton(photo, async () => (await store.read(ROOM_REPLAY))?.replay),
      downloadButton({ roomId: id }),
    ),
    !albumPhoto && albumOffer(),
    !notifications && recoveryOffer(),
    h("p.muted.centred.small-print", null, store.wording.lifetime),
  );
  const picture = print(photo, onPrint ? caption : "", albumPhoto?.takenOn);
  const layout = h("div.result.jigsaw-finish", { class: { noted: Boolean(note) } }, picture, column);
  return h("main.page", null, confetti(), layout);
}

/**
 * The picture as a print, with words in the border below it.
 * @param {Jigsaw["photo"]} photo
 * @param {string} caption
 * @param {string | null} [takenOn]
 */
function print({ url, width, height }, caption, takenOn) {
  return h(
    "figure.print",
    { style: { "--ratio": width / height } },
    h("img", { src: url, alt: shared("picture"), width, height }),
    (caption || takenOn) &&
      h(
        "figcaption",
        null,
        caption && h("p", { dir: "auto" }, caption),
        takenOn && h("time", { datetime: takenOn }, longDay(takenOn)),
      ),
  );
}
