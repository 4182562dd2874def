import { h } from "../../core/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "./round-strings.js";

/**
 * What stands in the board's place while a round is paused.
 * @param {import("./types.js").Pause} pause
 * @param {import("../../core/dom.js").Child} [resumeButton]
 */
export function pauseCover({ nickname }, resumeButton) {
  return h(
    "section.stack.centred.pause-cover",
    { "aria-label": t("pauseTitle") },
    icon("pause"),
    h("h2", null, t("pausedBy", { name: nickname })),
    resumeButton,
  );
}
