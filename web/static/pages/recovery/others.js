// Signing a lost phone out: from the profile, or when it is offered after a recovery.

import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { confirmDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { createdAt, showCode } from "../../ui/recovery/code.js";
import { t } from "../../ui/recovery/strings.js";
import { toast } from "../../ui/toast.js";

const SIGN_OUT_OTHERS = gql`mutation { signOutOthers { code qr ${REFUSAL} } }`;

export async function askToSignOutOthers() {
  const text = (await createdAt()) ? `${t("othersWhy")} ${t("othersCode")}` : t("othersWhy");
  if (!(await confirmDialog({ title: t("othersTitle"), text, confirm: t("othersConfirm"), danger: true }))) return;
  const replacement = await mutate(SIGN_OUT_OTHERS);
  if (replacement.code) showCode(replacement, `${t("othersOut")} ${t("replaced")}`);
  else toast(t("othersOut"));
}

export function signOutOthersButton() {
  return h("button", { onclick: action(askToSignOutOthers) }, icon("phone"), t("others"));
}
