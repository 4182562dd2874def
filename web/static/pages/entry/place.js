import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { navigate, refresh } from "../../core/router.js";
import { session, signUpUnnamed, unnamed } from "../../core/session.js";
import { action } from "../../ui/action.js";
import { loading, noticePage } from "../../ui/page.js";
import { signUpOrNotice, takeName } from "../../ui/signup.js";
import { showAlbumDoorstep } from "./album.js";
import { t } from "./strings.js";

const OFFER = gql`query($code: String!) { placeByCode(code: $code) { nickname album { title } } }`;
const CLAIM = gql`mutation($code: String!) { claimPlace(code: $code) { album { code } ${REFUSAL} } }`;

export const styles = ["pages/home/home.css"];

/**
 * The page of a place link. It waits for a press, so that a messenger's preview does not use the link up.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export async function show({ root, param: code }) {
  render(root, loading());
  const { placeByCode: offer } = await query(OFFER, { code });
  if (!offer) return render(root, noticePage(t("signInFailed"), t("noPlaceLink")));
  const name = offer.nickname;

  const claim = async () => {
    if (!session.viewer && !(await signUpOrNotice(() => signUpUnnamed(code)))) return refresh();
    const { album } = await mutate(CLAIM, { code });
    // The place is theirs even if this fails, and the album's page then asks for a name.
    if (unnamed()) await takeName(name).catch(() => {});
    navigate(`/album/${album.code}`, { replace: true });
  };
  const onclick = action(claim, {
    NOT_FOUND: t("noPlaceLink"),
    WRONG_PASSPHRASE: t("noPlaceLink"),
    NOT_ALLOWED: t("seatIsToSend", { name }),
  });
  const take = h("button.primary.big", { onclick }, h("span.clip", null, t("continueAs", { name })));
  showAlbumDoorstep(root, offer.album.title, t("placeWaits", { name }), take);
}
