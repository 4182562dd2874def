// The words for the refusals that only this game meets. Importing this file teaches them to `explain`.

import { addReasons } from "../../ui/errors.js";

addReasons({
  turnSeconds: ["Choose 5 to 300 seconds.", "5초에서 300초 사이로 정해 주세요."],
  TOO_FEW_PLAYERS: ["It takes at least 2 players.", "두 명 이상 있어야 해요."],
  NOT_YOUR_TURN: ["It isn't your turn yet.", "아직 내 차례가 아니에요."],
  TURN_OVER: ["Too late: that turn is over.", "아쉬워요, 차례가 이미 끝났어요."],
  ALREADY_REVEALED: ["Only one piece from your hand each turn.", "내 패는 한 차례에 하나만 꺼낼 수 있어요."],
  PIECE_RESTING: ["That stray rests until the next turn.", "방금 떠돌이가 된 조각은 다음 차례부터 움직일 수 있어요."],
  VOTE_OPEN: ["The game is paused for a vote.", "투표하는 동안에는 게임이 멈춰요."],
  NO_VOTE: ["The vote is over.", "투표가 이미 끝났어요."],
  ALREADY_VOTED: ["You have already voted.", "이미 투표했어요."],
  TOO_FEW_MISSES: [
    "A player can be left out after missing 2 turns in a row.",
    "두 번 연속 차례를 놓친 사람만 뺄 수 있어요.",
  ],
  LAST_PLAYER: [
    "The last player can't sit out. Pause the game instead.",
    "마지막 남은 사람은 쉴 수 없어요. 대신 게임을 잠시 멈춰 주세요.",
  ],
  NO_PEEKS: ["Peeks are only for the Normal difficulty.", "‘3초 원본’은 보통 난이도에서만 볼 수 있어요."],
  PILE_EMPTY: ["The pile is empty. Add a photo to it first.", "‘모두의 사진’이 비었어요. 먼저 사진을 넣어 주세요."],
  PILE_FULL: [
    "The pile is full. Wait until a photo has been played.",
    "‘모두의 사진’이 가득 찼어요. 한 판 한 뒤에 넣어 주세요.",
  ],
  TOO_MANY_IN_PILE: [
    "You have as many photos in the pile as you may. Withdraw one first.",
    "내 사진은 더 넣을 수 없어요. 한 장을 먼저 빼 주세요.",
  ],
  PHOTO_ON_TABLE: [
    "That photo is being played. It can be withdrawn if the room goes back to its lobby.",
    "지금 맞추고 있는 사진이에요. 대기실로 돌아가면 뺄 수 있어요.",
  ],
});
