import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { session, signUpUnnamed, unnamed } from "../../core/session.js";
import { pathOf } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { inAppNote } from "../../ui/handover.js";
import { withName } from "../../ui/long-name.js";
import { loading, noticePage, page } from "../../ui/page.js";
import { signUpOrNotice, takeName, waysIn } from "../../ui/signup.js";
import { hero } from "../home/hero.js";
import { goIn } from "./doorstep.js";
import { t } from "./strings.js";

const OFFER = gql`query($code: String!) { seatByCode(code: $code) { nickname room { id game title } } }`;
const OWN_SEAT = gql`query($id: ID!) { gameRoom(id: $id) { me { id nickname } host { id } } }`;
const CLAIM_SEAT = gql`mutation($code: String!, $leaveOwnSeat: Boolean!) {
  claimSeat(code: $code, leaveOwnSeat: $leaveOwnSeat) { ${REFUSAL} }
}`;

export const styles = ["pages/home/welcome.css"];

/**
 * The page of a seat link. It waits for a press, so that a messenger's preview does not use the link up.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export async function show({ root, param: code, signal }) {
  render(root, loading());
  const { seatByCode: offer } = await query(OFFER, { code });
  if (!offer) return render(root, noticePage(t("signInFailed"), t("noSeatLink")));
  const { nickname: name, room } = offer;
  /** @type {{ me: { id: string, nickname: string }, host: { id: string } } | null | undefined} */
  const own = session.viewer && (await query(OWN_SEAT, { id: room.id })).gameRoom;
  if (signal.aborted) return;
  if (own?.me.nickname === name) return goIn(room);
  if (own && own.me.id === own.host.id) {
    const back = h("a.button.primary", { href: pathOf(room) }, t("backToRoom"));
    return render(root, noticePage(t("seatOf", { name }), t("seatIsToSend", { name }), back));
  }

  const claim = async () => {
    if (!session.viewer && !(await signUpOrNotice(() => signUpUnnamed(code)))) return refresh();
    await mutate(CLAIM_SEAT, { code, leaveOwnSeat: Boolean(own) });
    // The seat is theirs even if this fails, and the first screen then asks for a name.
    if (unnamed()) await takeName(name).catch(() => {});
    goIn(room);
  };
  const onclick = action(claim, {
    NOT_FOUND: t("noSeatLink"),
    WRONG_PASSPHRASE: t("noSeatLink"),
    PLAYER_ONLINE: t("seatInUse", { name }),
    WRONG_PHASE: t("ownSeatInPlay"),
  });
  const take = withName("button.primary.big", (values) => t("continueAs", values), name, { onclick });
  const swap = own && h("p.note", null, t("seatSwap", { name: own.me.nickname }));
  const pitch = h(
    "div.stack.centred.pitch",
    null,
    hero(),
    h("h1", null, room.title),
    h("p", null, t("seatWaits", { name })),
  );
  const ways = h("div.card.stack", null, session.viewer ? [swap, take] : waysIn(take));
  render(root, page(inAppNote(), h("div.welcome", null, pitch, ways)));
}
