import { h } from "../core/dom.js";
import { action } from "../ui/action.js";
import { icon } from "../ui/icons.js";
import { t } from "./strings.js";

/**
 * @param {import("../core/types.js").Photo} photo
 * @param {() => Promise<import("../core/types.js").Replay | null>} load
 */
export function replayButton({ url, width, height }, load) {
  const open = async () => {
    const [{ openReplay }, replay] = await Promise.all([import("../replay/player.js"), load()]);
    if (url && replay) await openReplay({ photo: { url, width, height }, replay });
  };
  return h("button", { onclick: action(open) }, icon("play"), t("replay"));
}
