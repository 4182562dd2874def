import { strings } from "../core/i18n.js";

export const t = strings({
  ranks: ["Ranks", "순위"],
  points: ["{n|point|points}", "{n}점"],
  me: ["You", "나"],
  host: ["Host", "대장"],
  computer: ["Computer", "컴퓨터"],
  BEGINNER: ["Beginner", "초보"],
  AVERAGE: ["Average", "중수"],
  EXPERT: ["Expert", "고수"],
  extraTime: ["Time ×{n}", "시간 {n}배"],
  offline: ["Offline", "접속 끊김"],
  away: ["Away", "자리 비움"],
  wentHome: ["Left", "먼저 감"],
  wentHomeNamed: ["{name} went home", "{name} 님이 먼저 갔어요"],
  removed: ["Gone", "나감"],
  broughtBy: ["{name} brought this photo", "{name} 님이 낸 사진이에요"],
  latecomer: ["Next round", "다음 판부터"],
  rank: ["Rank {n}", "{n}등"],
  tied: ["Tied", "공동"],
  finisher: ["{name} placed the last piece!", "마지막 조각의 주인공은 {name} 님!"],
});
