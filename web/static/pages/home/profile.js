import { h } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { deleteAccount, session, signOut, updateProfile } from "../../core/session.js";
import { action } from "../../ui/action.js";
import { blockListButton } from "../../ui/block.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { noWayBackNote, recoveryButton } from "../../ui/recovery/code.js";
import { toast } from "../../ui/toast.js";
import { signOutOthersButton } from "../recovery/others.js";
import { installButton } from "./install.js";
import { myPhotosButton } from "./photos.js";
import { renameSeats } from "./seats.js";
import { t } from "./strings.js";

export function openProfile() {
  const { viewer } = session;
  if (!viewer) return;
  const save = async (/** @type {HTMLFormElement} */ form) => {
    await updateProfile({ nickname: form.nickname.value, listed: form.listed.checked });
    await renameSeats(viewer.nickname, session.viewer?.nickname ?? viewer.nickname);
    refresh();
  };
  const leave = async () => {
    const question = { title: t("signOutTitle"), text: t("signOutText"), confirm: t("signOut"), danger: true };
    if (viewer.guest && !(await confirmDialog({ ...question, more: await noWayBackNote(viewer.nickname) }))) return;
    await signOut();
    refresh();
  };
  const erase = async () => {
    const title = t("eraseTitle", { name: `${viewer.nickname} #${viewer.tag}` });
    const question = { title, text: t("eraseText"), confirm: t("eraseForGood"), danger: true };
    if (!(await confirmDialog(question))) return;
    await deleteAccount();
    toast(t("erased"));
    refresh();
  };
  openDialog(`${t("profile")} #${viewer.tag}`, () => [
    h(
      "form.stack",
      { onsubmit: action(save) },
      h("label.field", null, t("nickname"), h("input", { name: "nickname", value: viewer.nickname })),
      h("label.check", null, h("input", { type: "checkbox", name: "listed", checked: viewer.listed }), t("listed")),
      session.server.openToStrangers && h("p.note", null, t("strangers")),
      h("button.primary", null, t("save")),
    ),
    recoveryButton(),
    signOutOthersButton(),
    installButton(),
    h(
      "div.buttons",
      null,
      myPhotosButton(),
      blockListButton(),
      h("button.quiet", { onclick: action(leave) }, t("signOut")),
      h("button.quiet", { onclick: action(erase) }, t("erase")),
    ),
  ]);
}
