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
});
