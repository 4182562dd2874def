import { h } from "../core/dom.js";
import { session } from "../core/session.js";
import { action } from "./action.js";
import { icon, iconButton } from "./icons.js";
import { t } from "./strings.js";
import { toast } from "./toast.js";

/**
 * Copies the field or the `spacedCode` that is beside it.
 * @param {string} byHand What to say where the browser refuses.
 */
export function copyButton(byHand) {
  const copy = (/** @type {HTMLElement} */ button) => {
    const source = /** @type {Element} */ (button.parentElement?.querySelector("input, .code"));
    if (source instanceof HTMLInputElement) source.select();
    else getSelection()?.selectAllChildren(source);
    // Plain http on a home network has no navigator.clipboard, and in-app browsers deny it.
    toast(document.execCommand("copy") ? t("copied") : byHand);
  };
  return h("button", { onclick: action(copy) }, icon("copy"), t("copy"));
}

/**
 * A link to read, copy and, where the browser can, share.
 * @param {string} label
 * @param {string} url
 * @param {string} [shareText] Without it there is no share button.
 */
export function linkField(label, url, shareText) {
  // Closing the share sheet rejects, and is no failure.
  const share = () => navigator.share({ text: shareText, url }).catch(() => {});
  return h(
    "div.row.link-field",
    null,
    h("input", { readonly: true, value: url, "aria-label": label }),
    copyButton(t("copyByHand")),
    shareText && "share" in navigator && iconButton("share", t("share"), share),
  );
}

/** @param {string | undefined} dataUrl Undefined while it loads. */
export function qrCode(dataUrl) {
  return dataUrl ? h("img.qr", { src: dataUrl, alt: t("qr") }) : h("div.qr");
}

/**
 * A code in equal groups, to read aloud or type.
 * @param {string} code
 */
export function inGroups(code) {
  const size = [4, 5, 3].find((each) => code.length % each === 0) ?? 4;
  return code.replace(new RegExp(`\\w{${size}}(?=\\w)`, "g"), "$&-");
}

/** @param {string} code */
export function spacedCode(code) {
  return h("p.code", null, inGroups(code));
}

export function localOnlyNote() {
  const { localPort } = session.server;
  return localPort && h("p.note", null, t("localOnly"), " ", h("code", null, `--addr 0.0.0.0:${localPort}`));
}
