import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { refresh } from "../../core/router.js";
import { listsNewcomers, session, signUp, unnamed } from "../../core/session.js";
import { playToday } from "../../games/lookup.js";
import { action } from "../../ui/action.js";
import { inAppNote } from "../../ui/handover.js";
import { loading, noticePage, page } from "../../ui/page.js";
import { nicknameForm, signUpOrNotice, takeName, waysIn } from "../../ui/signup.js";
import { hero } from "../home/hero.js";
import { goIn } from "./doorstep.js";
import { t } from "./strings.js";

const ALBUM = gql`query($code: String!) { albumByCode(code: $code) { title } }`;
const JOIN = gql`mutation($code: String!) { joinAlbum(code: $code) { album { id } ${REFUSAL} } }`;

export const styles = ["pages/home/home.css"];

/**
 * The page of an album's link, which leads to today's puzzle.
 * @param {import("../../core/router.js").ScreenContext} context
 */
export async function show({ root, param: code }) {
  render(root, loading());
  const { albumByCode: found } = await query(ALBUM, { code });
  if (!found) return render(root, noticePage(t("signInFailed"), t("noAlbumLink")));

  const play = async () => {
    const { album } = await mutate(JOIN, { code });
    goIn(await playToday(album.id));
  };
  const playAs = async (/** @type {string} */ nickname) => {
    const newcomer = { nickname, listed: listsNewcomers(), roomCode: code };
    if (session.viewer) await takeName(nickname);
    else if (!(await signUpOrNotice(() => signUp(newcomer)))) return refresh();
    await play();
  };
  const wording = {
    NOT_FOUND: t("noAlbumLink"),
    WRONG_PASSPHRASE: t("noAlbumLink"),
    NO_PHOTO: t("albumIsEmpty"),
    LIMIT_REACHED: t("albumLimit"),
    PHOTO_TOO_SMALL: t("dailyTooSmall"),
  };
  const start =
    session.viewer && !unnamed()
      ? h("button.primary.big", { onclick: action(play, wording) }, t("playToday"))
      : nicknameForm(t("playToday"), playAs, { wording, hasRoomCode: true });
  showAlbumDoorstep(root, found.title, t("albumPitch"), start);
}

/**
 * @param {HTMLElement} root
 * @param {string} title The album's.
 * @param {string} text
 * @param {import("../../core/dom.js").Child} control
 */
export function showAlbumDoorstep(root, title, text, control) {
  const pitch = h("div.stack.centred.pitch", null, hero(), h("h1", null, title), h("p", null, text));
  const ways = h("div.card.stack", null, session.viewer ? control : waysIn(control));
  render(root, page(inAppNote(), h("div.welcome", null, pitch, ways)));
}
