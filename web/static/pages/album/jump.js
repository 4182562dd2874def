import { h } from "../../core/dom.js";
import { formatDay } from "../../ui/dates.js";
import { icon } from "../../ui/icons.js";
import { monthTitle, shortMonthTitle } from "./grid.js";
import { t } from "./strings.js";

/** @import { AlbumStore } from "./store.js" */

/** Fewer photos than this are quicker to scroll through. */
const WORTH_JUMPING = 12;

/**
 * Names the month in view, and leads to any other.
 * @param {AlbumStore} store
 */
export function jumpButton(store) {
  const { photos, grid } = store;
  if (photos.total < WORTH_JUMPING || photos.sections.length < 2) return null;
  const label = shortMonthTitle(grid.month);
  return h(
    "button.album-jump",
    { "aria-label": `${label}: ${t("jump")}`, onclick: () => openMonths(store) },
    icon("search"),
    // In an element of its own, or the button would ignore taps after each change of month.
    h("span", null, label),
  );
}

/** @param {AlbumStore} store */
function openMonths(store) {
  const { photos, grid } = store;
  let year = grid.month.slice(0, 4);
  const dialog = store.dialog(t("jump"), ({ close, update }) => {
    const go = (/** @type {string} */ month) => {
      close();
      grid.jumpTo(month);
    };
    const months = photos.sections.map(({ month }) => month);
    const monthsOf = (/** @type {string} */ wanted) => months.filter((month) => month.slice(0, 4) === wanted);
    const yearButton = (/** @type {string} */ each) => {
      const [first, second] = monthsOf(each);
      const onclick = () => {
        if (!second) return go(first);
        year = each;
        update();
        dialog.element.querySelector(".album-months")?.scrollIntoView({ block: "nearest" });
      };
      const open = second ? each === year : undefined;
      const label = each ? formatDay(first, { year: "numeric" }) : t("undated");
      return [
        h("button", { key: each, class: { sunny: each === year }, "aria-expanded": open, onclick }, label),
        open && h("div.album-months", { key: each }, monthsOf(each).reverse().map(monthButton)),
      ];
    };
    const monthButton = (/** @type {string} */ month) =>
      h(
        "button",
        { key: month, "aria-label": monthTitle(month), onclick: () => go(month) },
        formatDay(month, { month: "short" }),
      );
    return h("div.album-years", null, [...new Set(months.map((month) => month.slice(0, 4)))].map(yearButton));
  });
  dialog.element.querySelector(".sunny")?.scrollIntoView({ block: "center" });
}
