import { strings } from "../../core/i18n.js";
import { formatDay } from "../../ui/dates.js";

const t = strings({
  ofDay: ["{day} puzzle", "{day}의 퍼즐"],
});

/**
 * A day's puzzle has its date as its title until it is renamed, and that is put in words.
 * @param {{ title: string, dailyDate: string | null }} jigsaw
 */
export function titleOf({ title, dailyDate }) {
  return title === dailyDate ? t("ofDay", { day: formatDay(dailyDate, { month: "short", day: "numeric" }) }) : title;
}
