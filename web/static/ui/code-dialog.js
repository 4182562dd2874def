// The dialog that takes a code from another device, or a recovery code.

import { h } from "../core/dom.js";
import { strings } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { action } from "./action.js";
import { openDialog } from "./dialog.js";
import { CODE_FIELD, signInHere, signsIn } from "./signin.js";
import { t as common } from "./strings.js";
import { toast } from "./toast.js";
import { requireCode } from "./typed-code.js";

const t = strings({
  codeTitle: ["Continue here", "여기서 이어 하기"],
  codeHelp: [
    "On the other device, open Menu and press “Continue on another device”. Then scan its QR code, or type its code here.",
    "쓰던 기기의 ‘메뉴’에서 ‘다른 기기에서 이어 하기’를 누른 뒤, QR 코드를 찍거나 코드를 여기에 입력하세요.",
  ],
  lostPhone: [
    "Lost that device? Type your recovery code here. If you have none, ask the room's host to pass your seat on.",
    "쓰던 기기가 없나요? 복구 코드를 여기에 입력하세요. 코드가 없으면 대장에게 자리를 넘겨 달라고 하세요.",
  ],
  code: ["Sign-in code", "로그인 코드"],
  continue: ["Continue", "이어 하기"],
  otherCode: [
    "That code is a room's or an album's. Type it on the first screen.",
    "방이나 앨범의 코드예요. 첫 화면에서 입력하세요.",
  ],
});

export function openCodeDialog() {
  const submit = (/** @type {HTMLFormElement} */ form) => {
    const typed = requireCode(form.code.value);
    if (["seat", "place"].includes(typed.screen)) return navigate(`/${typed.screen}/${typed.code}`);
    return signsIn(typed) ? signInHere(typed) : toast(t("otherCode"), "error");
  };
  openDialog(t("codeTitle"), () =>
    h(
      "form.stack",
      { onsubmit: action(submit, { NOT_FOUND: common("badSignIn") }) },
      h("p", null, t("codeHelp")),
      h("label.field", null, t("code"), h("input", { ...CODE_FIELD, autofocus: true })),
      h("button.primary", null, t("continue")),
      h("p.muted", null, t("lostPhone")),
    ),
  );
}
