import { ApiError, mutate, query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { keepPassphrase, passphraseIn } from "../../core/passphrase.js";
import { navigate, refresh } from "../../core/router.js";
import { session, unnamed } from "../../core/session.js";
import { pathOf } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { icon } from "../../ui/icons.js";
import { CODE_FIELD, signInHere, signsIn } from "../../ui/signin.js";
import { t as common } from "../../ui/strings.js";
import { toast } from "../../ui/toast.js";
import { requireCode } from "../../ui/typed-code.js";
import { JOIN_ROOM, ROOM_BY_CODE } from "./operations.js";
import { t } from "./strings.js";

/**
 * One field for whatever somebody was given: any of this server's codes or links.
 * @param {string} frame The selector of the element around it.
 */
export function joinByCode(frame) {
  const submit = (/** @type {HTMLFormElement} */ form) => {
    const passphrase = passphraseIn(form.code.value);
    if (passphrase) {
      if (!session.viewer) keepPassphrase(passphrase);
      return refresh();
    }
    const typed = requireCode(form.code.value);
    if (typed.screen === "join") return join(typed.code);
    return signsIn(typed) ? signInHere(typed) : navigate(`/${typed.screen}/${typed.code}`);
  };
  const onsubmit = action(submit, { NOT_FOUND: common("badSignIn") });
  const field = h("input", { ...CODE_FIELD, "aria-label": t("code"), placeholder: t("code") });
  return h(
    frame,
    null,
    h("h2", null, icon("leave"), t("byCode")),
    h("form.row", { onsubmit }, field, h("button", null, t("join"))),
  );
}

/** @param {string} code */
async function join(code) {
  const { roomByCode } = await query(ROOM_BY_CODE, { code });
  if (!roomByCode) return toast(t("badCode"), "error");
  // The room's own page asks for a nickname, and explains a full room.
  const doorstep = () => navigate(`/join/${code}`);
  if (!session.viewer || unnamed()) return doorstep();
  try {
    await mutate(JOIN_ROOM, { code });
    navigate(pathOf(roomByCode));
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === "OFFLINE") throw error;
    doorstep();
  }
}
