// The words of a round that the room and the TV both show.

import { strings } from "../../core/i18n.js";

export const t = strings({
  photoTakenBack: [
    "The photo was taken back. The next round uses another.",
    "사진이 회수됐어요. 다음 판은 다른 사진으로 해요.",
  ],
  board: ["The board: {locked} of {total} pieces in place", "퍼즐판: {total}조각 중 {locked}조각 맞춤"],
  lock: ["착!", "착!"],
  points: ["{n|point|points}", "{n}점"],
  clocks: ["Clocks", "남은 시간"],
  STRAY: ["Strays", "떠돌이"],
  HAND: ["Hand", "내 패"],
  total: ["Total", "합계"],
  running: ["running", "흐르는 중"],
  paused: ["paused", "멈춤"],
  pauseTitle: ["Paused", "잠시 멈춤"],
  pausedBy: ["{name} paused the game", "{name} 님이 게임을 잠시 멈췄어요"],
  scores: ["Scores", "점수"],
  inHand: ["{n} in hand", "패 {n}개"],
  playing: ["Playing", "지금 차례"],
  turnOf: ["{name}'s turn", "{name} 님 차례"],
  nextUp: ["Next: {name}", "다음: {name}"],
  EASY: ["Easy", "쉬움"],
  NORMAL: ["Normal", "보통"],
  HARD: ["Hard", "고난이도"],
});
