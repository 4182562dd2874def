import { strings } from "../../../core/i18n.js";

export const t = strings({
  sending: ["Saving your moves…", "옮긴 조각을 저장하는 중…"],
  waiting: ["{n|move is|moves are} waiting. You can play on.", "{n}번 옮긴 것이 대기 중이에요. 계속 맞춰도 돼요."],
  wholeWaiting: ["All done! {n|move is|moves are} waiting.", "다 맞췄어요! {n}번 옮긴 것이 대기 중이에요."],
  whole: [
    "You have put in the last piece! The finish comes when the connection is back.",
    "마지막 조각까지 맞췄어요! 다시 연결되면 완성돼요.",
  ],
  saved: ["All your moves are saved.", "옮긴 조각을 모두 저장했어요."],
  full: [
    "{n} moves are waiting, and no more can. Go on when the connection is back.",
    "{n}번 옮긴 것이 대기 중이라 더 옮길 수 없어요. 다시 연결되면 이어서 해 주세요.",
  ],
  lostMoved: [
    "Your move was not kept: somebody else moved that piece first.",
    "다른 사람이 그 조각을 먼저 옮겨서, 내가 옮긴 것은 취소됐어요.",
  ],
  lostHeld: [
    "Your move was not kept: somebody else is holding that piece.",
    "다른 사람이 그 조각을 들고 있어서, 내가 옮긴 것은 취소됐어요.",
  ],
  lostMany: [
    "{n} of your moves were not kept: somebody else got to those pieces first.",
    "다른 사람이 먼저 손댄 조각이 있어서, 내가 옮긴 것 중 {n}번은 취소됐어요.",
  ],
});
