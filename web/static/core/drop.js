// A file that is dropped or pasted goes to the file field in view, as if it had been picked there.

/** Marks a drag that began on a page of ours. A browser offers a dragged thumbnail as a file too. */
const OWN = "jogak";

export function takeDroppedFiles() {
  document.addEventListener("dragstart", ({ dataTransfer }) => dataTransfer?.setData(OWN, OWN));
  document.addEventListener("dragover", follow);
  document.addEventListener("drop", follow);
  document.addEventListener("paste", (event) => {
    if (event.clipboardData && !takesText(event.target)) hand(event.clipboardData);
  });
}

/** @param {DragEvent} event */
function follow(event) {
  const dragged = event.dataTransfer;
  if (!dragged || (takesText(event.target) && !dragged.types.includes("Files"))) return;
  // Otherwise the browser opens a dropped file, or a picture's link, in place of the page.
  event.preventDefault();
  if (event.type === "drop") hand(dragged);
  else dragged.dropEffect = fieldFor(dragged) ? "copy" : "none";
}

/**
 * The field of the top dialog, or with none open the screen's, if there are files for it.
 * @param {DataTransfer} offered
 * @returns {HTMLInputElement | null}
 */
function fieldFor(offered) {
  if (!offered.types.includes("Files") || offered.types.includes(OWN)) return null;
  return ([...document.querySelectorAll("dialog")].pop() ?? document).querySelector("[type=file]:enabled");
}

/** @param {EventTarget | null} target */
function takesText(target) {
  return target instanceof Element && target.matches(":read-write");
}

/** @param {DataTransfer} offered */
function hand(offered) {
  const field = fieldFor(offered);
  if (!field) return;
  field.files = offered.files;
  field.dispatchEvent(new Event("change"));
}
