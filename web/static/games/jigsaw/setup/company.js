import { h } from "../../../core/dom.js";
import { isolate } from "../../../core/i18n.js";
import { avatar } from "../../../room/player.js";
import { t } from "./strings.js";

const MOST_NAMED = 4;

/**
 * The faces and names of those who have a seat with no invitation.
 * @param {{ nickname: string }[]} others
 * @param {"with" | "giftWith"} sentence
 */
export function company(others, sentence) {
  const named = others.slice(0, MOST_NAMED);
  const names = named.map(({ nickname }) => isolate(nickname)).join(", ");
  const n = others.length - named.length;
  const who = n ? t("andMore", { names, n }) : t("these", { names });
  return h("div.row.company", null, h("span.faces", null, named.map(avatar)), h("p.grow", null, t(sentence, { who })));
}
