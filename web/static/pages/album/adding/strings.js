import { strings } from "../../../core/i18n.js";

export const t = strings({
  add: ["Add photos", "사진 넣기"],
  adding: ["Adding photos", "사진 넣는 중"],
  soFar: ["Adding photos: {done} of {all}", "사진 넣는 중: {all}장 중 {done}장"],
  stop: ["Stop", "그만"],
  keepOpen: ["Keep Jogak open until it is done.", "끝날 때까지 조각을 열어 두세요."],
  offline: ["No connection. It will go on by itself.", "연결이 끊겼어요. 연결되면 알아서 이어져요."],
  busy: ["The server is busy. It will go on by itself.", "서버가 바빠요. 잠시 뒤에 알아서 이어져요."],
  interrupted: [
    "Some photos were still on their way. Choose them all again: only the missing ones are sent.",
    "사진을 넣다가 멈췄어요. 같은 사진을 모두 다시 고르면 빠진 것만 보내요.",
  ],
  added: ["{n|photo|photos} added.", "사진 {n}장을 넣었어요."],
  skipped: ["{n|was|were} already here.", "{n}장은 이미 있어요."],
  failed: ["{n} could not be added.", "{n}장은 넣지 못했어요."],
  notAdded: ["Not added", "넣지 못한 파일"],
  tooSmall: ["That photo is too small.", "사진이 너무 작아요."],
  keptBreaking: ["The connection broke each time.", "보낼 때마다 연결이 끊겼어요."],
  albumGone: ["You are no longer in this album.", "이제 이 앨범에 사진을 넣을 수 없어요."],
});

/** @param {{ added: number, skipped: number, failures: unknown[] }} batch */
export function outcomeOf({ added, skipped, failures: { length: failed } }) {
  const parts = [
    added && t("added", { n: added }),
    skipped && t("skipped", { n: skipped }),
    failed && t("failed", { n: failed }),
  ];
  return parts.filter(Boolean).join(" ");
}
