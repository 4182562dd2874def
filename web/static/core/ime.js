// A Korean keyboard keeps the last syllable open until something ends it. No form here reads the
// Enter key itself, which would send that syllable twice. But some keyboards spend the Enter on
// closing the syllable, and the form would need a second one: this sends it for them.

export function submitOnComposingEnter() {
  let enterPressed = false;
  document.addEventListener("keydown", (event) => {
    if (event.isComposing) enterPressed = event.key === "Enter" || event.code.endsWith("Enter");
  });
  document.addEventListener("submit", () => {
    enterPressed = false;
  });
  document.addEventListener("compositionend", ({ target, data }) => {
    // In Japanese and Chinese, Enter picks a word and must not send.
    if (!(target instanceof HTMLInputElement) || !/\p{Script=Hangul}/u.test(data)) enterPressed = false;
    // Keyboards that do pass the Enter on have submitted the form by then.
    else setTimeout(() => enterPressed && submit(target.form), 50);
  });
}

/** @param {HTMLFormElement | null} form */
function submit(form) {
  if (form?.reportValidity()) form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
}

/**
 * Empties a field and returns its text. Leaving the field first closes an open syllable, which the
 * keyboard would otherwise write again at the start of the next message.
 * @param {HTMLInputElement} input
 */
export function takeText(input) {
  input.blur();
  const text = input.value;
  input.value = "";
  input.focus();
  return text;
}
