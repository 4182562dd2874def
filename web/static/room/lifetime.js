// When a room goes by itself. The first screen says it too, so this file has its own words.

import { language, strings } from "../core/i18n.js";

const t = strings({
  until: ["Until {date}", "{date}까지"],
  party: [
    "This room is deleted on {date}. A party room lasts a day after anybody last played or chatted, and 3 days at most.",
    "이 방은 {date}에 삭제돼요. 파티 방은 마지막으로 놀거나 채팅한 뒤 하루, 길어도 3일까지만 남아요.",
  ],
  jigsaw: [
    "This server deletes this jigsaw on {date}, unless somebody plays or chats before then.",
    "그전에 아무도 맞추거나 채팅하지 않으면 이 직소는 {date}에 삭제돼요.",
  ],
  lasting: ["This jigsaw stays until its maker deletes it.", "이 직소는 만든 사람이 삭제할 때까지 남아 있어요."],
});

const WEEK_MS = 7 * 86_400_000;

/**
 * A day, with its hour if that is near and its year if it is not.
 * @param {string} time
 */
function dateOf(time) {
  const date = new Date(time);
  const near = date.getTime() - Date.now() < WEEK_MS;
  return date.toLocaleString(language(), {
    month: "short",
    day: "numeric",
    ...(near ? { hour: "numeric", minute: "2-digit" } : { year: "numeric" }),
  });
}

/** @param {string} expiresAt */
export function untilText(expiresAt) {
  return t("until", { date: dateOf(expiresAt) });
}

/**
 * @param {"party" | "jigsaw"} rule
 * @param {string | null} expiresAt
 */
export function lifetimeText(rule, expiresAt) {
  return expiresAt ? t(rule, { date: dateOf(expiresAt) }) : t("lasting");
}
