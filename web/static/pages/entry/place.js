import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { session, signUpUnnamed, unnamed } from "../../core/session.js";
import { action } from "../../ui/action.js";
import { inAppNote } from "../../ui/handover.js";
import { withName } from "../../ui/long-name.js";
import { loading, noticePage, page } from "../../ui/page.js";
import { signUpOrNotice, takeName, waysIn } from "../../ui/signup.js";
import { hero } from "../home/hero.js";
import { goToToday } from "./album.js";
import { t } from "./strings.js";

const OFFER = gql`query($code: String!) { placeByCode(code: $code) { nickname album { title } } }`;
const CLAIM = gql`mutation($code: String!) { claimPlace(code: $code) { album { id } ${REFUSAL} } }`;

export const styles = ["pages/home/welcome.css"];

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
    // The place is theirs even if this fails, and the first screen then asks for a name.
    if (unnamed()) await takeName(name).catch(() => {});
    goToToday(album);
  };
  const onclick = action(claim, {
    NOT_FOUND: t("noPlaceLink"),
    WRONG_PASSPHRASE: t("noPlaceLink"),
    LINK_FOR_ANOTHER: t("seatIsToSend", { name }),
  });
  const take = withName("button.primary.big", (values) => t("continueAs", values), name, { onclick });
  const words = [h("h1", null, offer.album.title), h("p", null, t("placeWaits", { name }))];
  const ways = h("div.card.stack", null, session.viewer ? take : waysIn(take));
  render(root, page(inAppNote(), h("div.welcome", null, h("div.stack.centred.pitch", null, hero(), words), ways)));
}
