import { ApiError } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { t } from "./strings.js";

/**
 * @param {import("../../core/types.js").Photo} photo
 * @param {() => Promise<import("../../core/types.js").Replay | null>} load
 */
export function replayButton({ url, width, height }, load) {
  const open = async () => {
    const [{ openReplay }, replay] = await Promise.all([import("./player.js"), load()]);
    // The host has begun another round.
    if (!url || !replay) throw new ApiError("WRONG_PHASE");
    await openReplay({ photo: { url, width, height }, replay });
  };
  return h("button", { onclick: action(open) }, icon("play"), t("replay"));
}

/** Closes the time-lapse, which must not hide the next round or show its original. */
export function closeReplay() {
  document.querySelector("dialog.replay")?.dispatchEvent(new Event("close"));
}
