// Signing a lost phone out: from the profile, or when it is offered after a recovery.

import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { confirmDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { createdAt } from "../../ui/recovery/code.js";
import { showNewCode } from "../../ui/recovery/new-code.js";
import { t } from "../../ui/recovery/strings.js";
import { toast } from "../../ui/toast.js";

const SIGN_OUT_OTHERS = gql`mutation($draft: String) { signOutOthers(draft: $draft) { code ${REFUSAL} } }`;

export async function askToSignOutOthers() {
  const hasCode = await createdAt();
  const text = hasCode ? `${t("othersWhy")} ${t("othersCode")}` : t("othersWhy");
  if (!(await confirmDialog({ title: t("othersTitle"), text, confirm: t("othersConfirm"), danger: true }))) return;
  // The answer has a code only if another device has made one since the question was asked.
  const replace = hasCode || (await mutate(SIGN_OUT_OTHERS)).code;
  if (replace) await showNewCode(SIGN_OUT_OTHERS, `${t("othersOut")} ${t("replaced")}`, t("othersUnsure"));
  else toast(t("othersOut"));
}

export function signOutOthersButton() {
  return h("button", { onclick: action(askToSignOutOthers) }, icon("phone"), t("others"));
}
