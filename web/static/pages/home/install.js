// Jogak on a phone's home screen. On iOS the installed app does not share the browser's cookies.

import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { openDialog } from "../../ui/dialog.js";
import { signInLink } from "../../ui/handover.js";
import { icon } from "../../ui/icons.js";
import { askForCode, signInHere, signsIn } from "../../ui/signin.js";
import { readCode } from "../../ui/typed-code.js";
import { t } from "./strings.js";

/** @type {boolean | undefined} Only Apple's browsers have it. It is true in an installed app. */
const appleApp = /** @type {any} */ (navigator).standalone;

export function isInstalled() {
  return appleApp || matchMedia("(display-mode: standalone)").matches;
}

/** How to put the present page on the home screen, signed in. */
export async function installSteps() {
  if (appleApp !== false) return h("p", null, t("installByMenu"));
  const { linkField, spacedCode } = await import("../../ui/link.js");
  const link = await signInLink();
  return [
    h("p", null, t("installCopy")),
    linkField(t("installLink"), link.url),
    h("p", null, t("installAdd")),
    h("p", null, t("installPaste")),
    h("div.stack.centred", null, spacedCode(link.code)),
  ];
}

export function installButton() {
  const open = async () => {
    const steps = await installSteps();
    openDialog(t("install"), () => steps);
  };
  return !isInstalled() && h("button", { onclick: action(open) }, icon("plus"), t("install"));
}

/** For the first screen of an installed iOS app, which knows nobody yet. */
export function installedNote() {
  if (!appleApp) return null;
  const paste = async () => {
    // Plain http has no navigator.clipboard, and the player may refuse it.
    const copied = await navigator.clipboard?.readText().catch(() => "");
    if (copied && signsIn(readCode(copied))) await signInHere(readCode(copied));
    else await askForCode();
  };
  return h(
    "div.note.stack",
    null,
    h("p", null, t("installed")),
    h("button.primary", { onclick: action(paste, { NOT_FOUND: t("installedLate") }) }, icon("copy"), t("paste")),
  );
}
