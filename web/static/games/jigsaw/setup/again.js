import { ApiError } from "../../../core/api.js";
import { navigate, screenSignal } from "../../../core/router.js";
import { draftFrom } from "./origin.js";

/**
 * Goes straight to a new jigsaw with another's photo, size and options.
 * @param {string} id
 */
export async function startAgain(id) {
  const signal = screenSignal();
  const draft = await draftFrom(new URLSearchParams({ again: id }));
  if (!draft) throw new ApiError("NOT_FOUND");
  const made = await draft.create({ onProgress() {}, signal });
  if (!signal.aborted) navigate(`/jigsaw/${made}`);
}
