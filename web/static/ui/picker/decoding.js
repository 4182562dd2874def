import { ApiError } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { decodeOnServer } from "../../core/photo.js";
import { session } from "../../core/session.js";
import { openDialog } from "../dialog.js";
import { ensureName } from "../signup.js";
import { t as common } from "../strings.js";
import { uploadProgress } from "./field.js";
import { t } from "./strings.js";

/**
 * Has the server decode a file, under a dialog that shows the progress and can cancel it.
 * @param {File} file
 */
export async function decodeInDialog(file) {
  // Only a member may upload.
  if (!session.viewer && !(await ensureName())) throw new ApiError("CANCELLED");
  /** @type {number | undefined} */
  let sent;
  const { update, close, signal } = openDialog(t("oneMoment"), (dialog) => [
    uploadProgress(sent),
    h("button", { onclick: dialog.close }, common("cancel")),
  ]);
  const onProgress = (/** @type {number} */ share) => {
    sent = share;
    update();
  };
  return decodeOnServer(file, { onProgress, signal }).finally(close);
}
