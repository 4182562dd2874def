import { signInByLink } from "./signin.js";

/**
 * The page of a recovery code's QR picture. The code is the address's fragment.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export function show(context) {
  return signInByLink(context, { screen: "recover", code: location.hash.match(/[\w-]+/)?.[0] ?? "" });
}
