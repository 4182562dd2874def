import { h } from "../core/dom.js";
import { refresh } from "../core/router.js";
import { session, signOut, updateProfile } from "../core/session.js";
import { action } from "../ui/action.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { t } from "./strings.js";

export function openProfile() {
  const { viewer } = session;
  if (!viewer) return;
  const save = async (/** @type {HTMLFormElement} */ form) => {
    await updateProfile({ nickname: form.nickname.value, listed: form.listed.checked });
    refresh();
  };
  const leave = async () => {
    const question = { title: t("signOutTitle"), text: t("signOutText"), confirm: t("signOut"), danger: true };
    if (viewer.guest && !(await confirmDialog(question))) return;
    await signOut();
    refresh();
  };
  openDialog(`${t("profile")} #${viewer.tag}`, () => [
    h(
      "form.stack",
      { onsubmit: action(save) },
      h("label.field", null, t("nickname"), h("input", { name: "nickname", value: viewer.nickname })),
      h("label.check", null, h("input", { type: "checkbox", name: "listed", checked: viewer.listed }), t("listed")),
      h("button.primary", null, t("save")),
    ),
    h("button.quiet", { onclick: action(leave) }, t("signOut")),
  ]);
}
