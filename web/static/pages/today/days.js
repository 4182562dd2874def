// /days: who has done a day's puzzle, and the calendar of earlier ones.

import { gql, mutate, REFUSAL } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { screenSignal, setTitle } from "../../core/router.js";
import { loadDaily } from "../../games/lookup.js";
import { action, complain } from "../../ui/action.js";
import { ConnectionBanner } from "../../ui/connection.js";
import { longDay } from "../../ui/dates.js";
import { openDialog } from "../../ui/dialog.js";
import { inDigits } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { loading, titledPage } from "../../ui/page.js";
import { requireViewer } from "../../ui/signup.js";
import { dayLink, whenTaken } from "../home/day.js";
import { calendar } from "./calendar.js";
import { DayStore } from "./day-store.js";
import { homeScreenButton } from "./home-screen.js";
import { noPhoto, notMine } from "./states.js";
import { t } from "./strings.js";

/** @import { Day } from "../home/day.js" */
/** @import { AlbumDays } from "./day-store.js" */

const SKIP = gql`mutation($albumId: ID!) { skipToday(albumId: $albumId) { ${REFUSAL} } }`;

export const styles = ["pages/home/today.css", "pages/today/today.css"];

/** @param {import("../../core/router.js").ScreenContext} context */
export async function show({ root, param: albumId, signal }) {
  if (!requireViewer(root)) return;
  const banner = new ConnectionBanner();
  /** @type {Day | undefined} Undefined for today, whichever day that becomes. */
  let chosen;
  /** @type {string | undefined} The first day of the month that the calendar is turned to. */
  let month;

  const choose = async (/** @type {string} */ date) => {
    chosen = date === store.album?.today?.date ? undefined : await store.read(date);
    draw();
    root.querySelector(".day-card")?.scrollIntoView({ block: "nearest" });
  };
  const turnTo = (/** @type {string} */ first) => {
    month = first;
    draw();
    store.readBackTo(first).catch(complain);
  };
  const draw = () => {
    const { album } = store;
    if (!album) return render(root, notMine());
    setTitle(album.title);
    if (!album.today) return render(root, banner, noPhoto(album));
    const { today, firstDay } = album;
    const day = chosen ? (store.days.get(chosen.date) ?? chosen) : today;
    const dates = { firstDay, today: today.date, chosen: day.date, month: month ?? `${today.date.slice(0, 8)}01` };
    const toAlbum = h("a.button.quiet", { href: `/albums/${albumId}` }, icon("album"), t("album"));
    const columns = h(
      "div.day-columns",
      null,
      dayCard(album, day, day === today),
      h("div.stack", null, calendar(dates, store.days, { choose, turnTo }), choices(album, day === today && day)),
    );
    render(root, banner, titledPage({ title: album.title, actions: toAlbum }, columns));
  };
  const store = new DayStore(albumId, draw);
  render(root, loading());
  await store.follow(signal);
}

/**
 * @param {AlbumDays} album
 * @param {Day} day
 * @param {boolean} isToday
 */
function dayCard({ id }, day, isToday) {
  const { date, finishers } = day;
  const taken = whenTaken(day, isToday);
  const link = dayLink(
    day,
    { href: isToday ? `/today/${id}` : `/today/${id}?date=${date}`, opened: Boolean(day.myRoomId) },
    h("span.eyebrow", null, isToday ? t("today") : taken),
    h("h2", null, (isToday && taken) || longDay(date)),
  );
  const rows = finishers.map(({ member, pieceCount, playedMs }) =>
    h(
      "li",
      { key: member.id },
      icon("check"),
      h("b.grow.clip", null, member.nickname),
      h("span.muted", null, `${t("pieces", { n: pieceCount })} · ${inDigits(Math.round(playedMs / 1000))}`),
    ),
  );
  return h(
    "section.day-card",
    null,
    link,
    rows.length
      ? h("ul.list.finishers", { "aria-label": t("finishers") }, rows)
      : h("p.muted.finishers", null, t(isToday ? "nobodyYet" : "nobody")),
  );
}

/**
 * @param {AlbumDays} album
 * @param {Day | false} today False while another day is shown.
 */
function choices(album, today) {
  const skip = action(() => mutate(SKIP, { albumId: album.id }));
  const size = album.myPieces ? t("mySize", { n: album.myPieces }) : t("chooseSize");
  return h(
    "div.buttons",
    null,
    h("button", { onclick: action(() => changeSize(album)) }, icon("edge"), size),
    today && !today.finishers.length && h("button", { onclick: skip }, icon("skip"), t("anotherPhoto")),
    homeScreenButton(),
  );
}

/** @param {AlbumDays} album */
async function changeSize({ id, myPieces, today }) {
  const screen = screenSignal();
  const daily = await loadDaily();
  if (screen.aborted) return;
  openDialog(t("size"), ({ close }) =>
    h(
      "form.stack",
      { onsubmit: action((form) => daily.setSize(id, daily.chosenSize(form)).then(close)) },
      daily.sizeField({ size: myPieces, thumbnailUrl: today?.albumPhoto.photo.thumbnailUrl }),
      h("p.muted", null, t("sizeFromNow")),
      h("button.primary", null, t("save")),
    ),
  );
}
