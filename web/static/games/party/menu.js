import { h } from "../../core/dom.js";
import { roomBar } from "../../room/bar.js";
import { keepButton } from "../../room/keep.js";
import { ranks } from "../../room/ranks.js";
import { t as shared } from "../../room/strings.js";
import { action } from "../../ui/action.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { goHomeButton } from "./absence.js";
import { openCallIn } from "./latecomers.js";
import { HISTORY, PAUSE_ROUND, RESET_TOTALS } from "./operations.js";
import { pileButton } from "./pile.js";
import { playerOptions, releaseButton } from "./players.js";
import { t } from "./strings.js";
import { openTimes } from "./times.js";
import { totalsTable } from "./totals.js";
import { noticeButton } from "./turn-notice.js";
import { openProposal } from "./vote.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { RoundResult } from "../../core/types.js" */
/** @import { PartyStore } from "./store.js" */

/**
 * The room's bar, with the party game's part of the menu.
 * @param {PartyStore} store
 * @param {Child} heading
 * @param {Child} chatButton
 */
export function partyBar(store, heading, chatButton) {
  const items = (/** @type {() => void} */ close) => {
    const propose = () => {
      close();
      openProposal(store);
    };
    const playing = store.room.phase === "PLAYING";
    const running = playing && !store.room.pause && !store.me.latecomer;
    const pause = () => store.send(PAUSE_ROUND).then(close);
    return [
      running && h("button.sunny", { onclick: action(pause) }, icon("pause"), t("pause")),
      store.hosting && playing && h("button", { onclick: () => openTimes(store) }, icon("clock"), t("changeTimes")),
      store.hosting && running && h("button", { onclick: propose }, icon("again"), t("propose")),
      running && !store.me.away && releaseButton(store, store.me, close),
      !store.seatOpen(store.me) && goHomeButton(store),
      !store.seatsOpen && h("button", { onclick: () => openCallIn(store) }, icon("invite"), shared("invite")),
      pileButton(store),
      noticeButton(store),
      h("button", { onclick: action(() => openHistory(store)) }, icon("star"), t("history")),
      h("button", { onclick: openHelp }, icon("help"), t("help")),
    ];
  };
  return roomBar(store, heading, chatButton, { items, playerOptions: playerOptions(store) });
}

/** @param {PartyStore} store */
async function openHistory(store) {
  const room = await store.read(HISTORY);
  /** @type {RoundResult[]} */
  const history = room?.history ?? [];
  const round = (/** @type {RoundResult} */ result) =>
    h(
      "section.stack",
      null,
      h(
        "h3.row",
        null,
        t("round", { n: result.round }),
        h("span.tag", null, t(result.complete ? "complete" : "incomplete")),
      ),
      ranks(result, { players: store.room.players, meId: store.room.me.id }),
      result.complete && keepButton(store, result.round, room.keepsakes),
    );
  store.dialog(t("history"), () => [
    totals(store),
    history.length ? history.map(round) : h("p.muted", null, t("noHistory")),
  ]);
}

/** @param {PartyStore} store */
function totals(store) {
  const reset = async () => {
    const question = {
      title: t("resetTotals"),
      text: t("resetTotalsText"),
      confirm: t("resetTotalsNow"),
      danger: true,
    };
    if (await confirmDialog(question)) await store.send(RESET_TOTALS);
  };
  const table = totalsTable(store.room.totals, store.room.me.id);
  return table && [table, store.hosting && h("button", { onclick: action(reset) }, t("resetTotals"))];
}

function openHelp() {
  const rules = /** @type {const} */ (["helpTurn", "helpLock", "helpStray", "helpClocks", "helpStudy", "helpKeys"]);
  const items = rules.map((rule) => h("li", null, t(rule)));
  openDialog(t("help"), () => h("ol.stack.rules", { tabindex: 0 }, items));
}
