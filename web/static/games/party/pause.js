import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { connectionState } from "../../core/socket.js";
import { icon } from "../../ui/icons.js";
import { t } from "./round-strings.js";

const offline = strings({
  title: ["No connection", "연결 끊김"],
  goneOn: ["The game may have gone on", "게임이 다시 시작됐을 수 있어요"],
});

/** Anybody can end a pause or a vote, so a page that is cut off can't say that the clocks still stand. */
export function cutOff() {
  return connectionState() === "offline";
}

export function pauseTitle() {
  return cutOff() ? offline("title") : t("pauseTitle");
}

/**
 * What stands in the board's place while a round is paused.
 * @param {import("./types.js").Pause} pause
 * @param {import("../../core/dom.js").Child} [resumeButton]
 */
export function pauseCover({ nickname }, resumeButton) {
  return h(
    "section.stack.centred.pause-cover",
    { "aria-label": pauseTitle() },
    icon(cutOff() ? "clock" : "pause"),
    h("h2", null, cutOff() ? offline("goneOn") : t("pausedBy", { name: nickname })),
    resumeButton,
  );
}
