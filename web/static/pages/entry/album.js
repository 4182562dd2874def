import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { navigate, refresh } from "../../core/router.js";
import { listsNewcomers, session, signUp, unnamed } from "../../core/session.js";
import { loadDaily } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { inAppNote } from "../../ui/handover.js";
import { loading, noticePage, page } from "../../ui/page.js";
import { nicknameForm, signUpOrNotice, takeName, waysIn } from "../../ui/signup.js";
import { t } from "./strings.js";

const ALBUM = gql`query($code: String!, $signedIn: Boolean!) {
  albumByCode(code: $code) { title } albums @include(if: $signedIn) { id code }
}`;
const JOIN = gql`mutation($code: String!) { joinAlbum(code: $code) { album { id myPieces } ${REFUSAL} } }`;

export const styles = ["pages/home/welcome.css"];

/** @param {{ id: string }} album */
export function goToToday({ id }) {
  navigate(`/today/${id}`, { replace: true });
}

/**
 * The page of an album's link, where a name and one press lead to today's puzzle.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export async function show({ root, param: code, signal }) {
  render(root, loading());
  const signedIn = Boolean(session.viewer);
  const [{ albumByCode: found, albums = [] }, daily] = await Promise.all([
    query(ALBUM, { code, signedIn }),
    loadDaily(),
  ]);
  if (signal.aborted) return;
  if (!found) return render(root, noticePage(t("signInFailed"), t("noAlbumLink")));
  const own = albums.find((/** @type {{ code: string }} */ album) => album.code === code.toUpperCase());
  if (own && !unnamed()) return goToToday(own);

  const join = async () => {
    const size = daily.chosenSize(/** @type {HTMLFormElement} */ (root.querySelector("form")));
    const { album } = await mutate(JOIN, { code });
    if (!album.myPieces) await daily.setSize(album.id, size);
    goToToday(album);
  };
  const joinAs = async (/** @type {string} */ nickname) => {
    const newcomer = { nickname, listed: listsNewcomers(), roomCode: code };
    if (session.viewer) await takeName(nickname);
    else if (!(await signUpOrNotice(() => signUp(newcomer)))) return refresh();
    await join();
  };
  const wording = { NOT_FOUND: t("noAlbumLink"), WRONG_PASSPHRASE: t("noAlbumLink") };
  const sizes = daily.sizeField({});
  const form =
    signedIn && !unnamed()
      ? h("form.stack", { onsubmit: action(join, wording) }, sizes, h("button.primary.big", null, t("playToday")))
      : nicknameForm(t("playToday"), joinAs, { wording, hasRoomCode: true, more: sizes });
  const pitch = h("div.stack.centred.pitch", null, h("h1", null, found.title), h("p.muted", null, t("albumPitch")));
  const ways = h("div.card.stack", null, signedIn ? form : waysIn(form));
  render(root, page(inAppNote(), h("div.welcome.album-door", null, pitch, ways)));
}
