import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { choice } from "../../ui/choice.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { CANCEL_VOTE, CAST_VOTE, PROPOSE_RESTART } from "./operations.js";
import { t as game } from "./round-strings.js";
import { difficultyChoice } from "./settings.js";
import { t } from "./strings.js";

/** @import { Vote } from "./types.js" */
/** @import { PartyStore } from "./store.js" */

/** @param {Vote} vote */
export function voteQuestion({ kind, difficulty }) {
  return t(`vote${kind}`, { difficulty: game(difficulty) });
}

/** @param {PartyStore} store */
export function openProposal(store) {
  /** @type {Vote["kind"][]} */
  const values = ["SAME_CUT", "TO_LOBBY"];
  const proposal = { kind: values[0], difficulty: store.room.settings.difficulty };
  openDialog(t("propose"), ({ update, close }) => {
    const set = (/** @type {Partial<typeof proposal>} */ change) => {
      Object.assign(proposal, change);
      update();
    };
    return [
      h("p", null, t("proposeHelp")),
      choice({ label: t("restartKind"), values, value: proposal.kind, text: t, choose: (kind) => set({ kind }) }),
      proposal.kind === "SAME_CUT" && difficultyChoice(proposal.difficulty, (difficulty) => set({ difficulty })),
      h("button.primary", { onclick: action(() => store.send(PROPOSE_RESTART, proposal).then(close)) }, t("openVote")),
    ];
  });
}

/**
 * The open vote. It is no modal dialog, so that people can talk it over in the chat.
 * @param {PartyStore} store
 * @param {import("./countdown.js").Countdown} countdown
 */
export function voteCard(store, countdown) {
  const { vote, me } = store.room;
  if (vote?.status !== "OPEN") return null;
  const { id: voteId, yesPlayerIds: yes, noPlayerIds: no, needed } = vote;
  const cast = (/** @type {boolean} */ approve) => store.action(CAST_VOTE, { voteId, approve });
  const pip = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    h("i", { class: { on: index < yes.length } }, icon("check"));
  return h(
    "section.card.stack.centred.vote",
    { "aria-label": t("propose") },
    h("h2", null, voteQuestion(vote)),
    h("div.pips", null, Array.from({ length: needed }, pip)),
    h("p", { role: "status" }, t("voteCount", { yes: yes.length, needed, no: no.length })),
    h("p.muted", null, countdown.until(vote.endsAt), " ", t("secondsLeft")),
    [...yes, ...no].includes(me.id) || store.me.away || store.me.latecomer
      ? h("p.muted", null, t(store.me.away && !store.hosting ? "awayNoVote" : "voted"))
      : h(
          "div.buttons",
          null,
          h("button", { onclick: cast(false) }, t("no")),
          h("button.primary", { onclick: cast(true) }, t("yes")),
        ),
    store.hosting && h("button", { onclick: store.action(CANCEL_VOTE, { voteId }) }, t("cancelVote")),
  );
}
