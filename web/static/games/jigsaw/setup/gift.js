// What makes a jigsaw a gift: a note that waits for the finish, and a mystery.

import { h } from "../../../core/dom.js";
import { openDialog } from "../../../ui/dialog.js";
import { addReasons } from "../../../ui/errors.js";
import { icon } from "../../../ui/icons.js";
import { t } from "./strings.js";

/** @import { Draft } from "./draft.js" */

const LONGEST_NOTE = 500;

addReasons({ note: ["A note has up to 500 characters of plain text.", "편지는 500자까지 쓸 수 있어요."] });

/**
 * As the server counts: an emoji is one character, although it takes two of a string's.
 * @param {string} note
 */
function lengthOf(note) {
  return [...note.trim().normalize()].length;
}

/** @param {Draft} draft */
export function noteFits({ note }) {
  return lengthOf(note) <= LONGEST_NOTE;
}

/**
 * Takes up what was chosen before the page was loaded again, as a phone does to a tab that it put aside.
 * @param {Draft} draft
 */
export function restoreGift(draft) {
  Object.assign(draft, history.state?.gift);
}

/**
 * Keeps the choices with this entry of the tab's history. Storage would show them to the next user of a shared tablet.
 * @param {Draft} draft
 */
export function keepGift({ note, mystery }) {
  history.replaceState({ gift: { note, mystery } }, "");
}

/**
 * @param {Draft} draft
 * @param {() => void} changed
 */
export function openGift(draft, changed) {
  const choose = (/** @type {Partial<Pick<Draft, "note" | "mystery">>} */ changes) => {
    Object.assign(draft, changes);
    // Safari allows too few changes of the history for one at every key.
    if (!("note" in changes)) keepGift(draft);
    dialog.update();
    changed();
  };
  const noteField = {
    rows: 5,
    placeholder: t("noteExample"),
    "aria-describedby": "note-length",
    oninput: (/** @type {any} */ event) => choose({ note: event.target.value }),
    onchange: () => keepGift(draft),
  };
  // The field is given its text once. Writing it again would end an open syllable.
  const typedBefore = draft.note;
  const dialog = openDialog(
    t("makeGift"),
    ({ close }) => {
      const length = lengthOf(draft.note);
      const over = length - LONGEST_NOTE;
      const mysteryBox = {
        type: "checkbox",
        checked: draft.mystery,
        onchange: () => choose({ mystery: !draft.mystery }),
      };
      return [
        h("label.field", null, t("note"), h("textarea", { ...noteField, value: typedBefore })),
        h(
          "p.note-length",
          { id: "note-length", class: { over: over > 0 } },
          over > 0 ? t("noteTooLong", { n: over }) : `${length}/${LONGEST_NOTE}`,
        ),
        h(
          "label.check",
          null,
          h("input", mysteryBox),
          h("span", null, h("b", null, t("mystery")), " ", h("span.muted", null, t("mysteryHelp"))),
        ),
        h("button.primary.big", { onclick: close }, icon("check"), t("done")),
      ];
    },
    "gift-dialog",
  );
}
