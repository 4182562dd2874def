import { strings } from "../../../core/i18n.js";
import { addReasons } from "../../../ui/errors.js";

addReasons({
  PIECE_HELD: ["Somebody else is holding that piece.", "다른 사람이 그 조각을 들고 있어요."],
  PIECE_MOVED: ["Somebody else moved that piece first.", "다른 사람이 그 조각을 먼저 옮겼어요."],
  PIECE_JOINED: [
    "That is only for single pieces, and this one is joined.",
    "낱조각만 할 수 있어요. 이 조각은 다른 조각과 붙어 있어요.",
  ],
  NOTHING_TO_UNDO: ["There is nothing to undo.", "되돌릴 것이 없어요."],
  TOO_MANY_TRAYS: [
    "The jigsaw has as many trays as it can. Delete one first.",
    "쟁반을 더 만들 수 없어요. 하나를 먼저 없애 주세요.",
  ],
});

export const t = strings({
  offline: ["Offline · {what}", "연결 끊김 · {what}"],
  playOn: ["you can play on", "계속 맞춰도 돼요"],
  waiting: ["{n|move is|moves are} waiting", "{n}개 저장 대기 중"],
  allDone: ["All done! {what}", "다 맞췄어요! {what}"],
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

  needsConnection: ["That has to wait until the connection is back.", "다시 연결된 뒤에 할 수 있어요."],
  gather: ["Gather", "모으기"],
  gathered: ["{n} gathered into a block.", "{n}개를 한곳에 모았어요."],
  tidy: ["Tidy", "정리하기"],
  tidied: [
    "Tidy moved {n|piece|pieces}. Undo takes that back.",
    "{n}조각을 정리했어요. ‘되돌리기’로 취소할 수 있어요.",
  ],
  tidiedBy: ["{name} tidied {n|piece|pieces}.", "{name} 님이 {n}조각을 정리했어요."],
  nothingToTidy: ["There is nothing to tidy.", "정리할 조각이 없어요."],
  helpTidy: [
    "Tidy spreads out single pieces that overlap or lie in the frame, for everybody. What somebody has sorted stays together.",
    "‘정리하기’는 겹쳐 있거나 틀 안에 놓인 낱조각을 모두의 탁자에서 펼쳐 놓아요. 누군가 모아 둔 조각은 흩어지지 않아요.",
  ],
  undo: ["Undo", "되돌리기"],
  undone: ["{n|piece or group is|pieces and groups are} back.", "{n}개를 되돌렸어요."],
  takenBack: ["Your last move is taken back.", "마지막에 한 일을 취소했어요."],
  stayed: ["That can't be undone: it has been moved since.", "그 뒤에 다시 옮겨진 조각이라 되돌릴 수 없어요."],
  joinsStay: ["Pieces that have clicked in stay.", "이미 맞춘 조각은 그대로 둬요."],
  undoLater: [
    "Earlier moves can be undone when the connection is back.",
    "그 전에 옮긴 것은 다시 연결된 뒤에 되돌릴 수 있어요.",
  ],
  helpUndo: [
    "Undo takes back your own last moves, Gather and Tidy too, unless somebody has moved those pieces since. Pieces that have clicked in stay.",
    "‘되돌리기’는 내가 마지막에 옮긴 것부터 차례로 취소해요. 모으기와 정리하기도 돼요. 그 뒤에 누가 옮긴 조각과 이미 맞춘 조각은 그대로예요.",
  ],
});
