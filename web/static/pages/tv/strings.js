import { strings } from "../../core/i18n.js";

export const t = strings({
  title: ["Show a game here", "이 화면으로 함께 보기"],
  scan: ["Host, scan this with your phone.", "대장이 휴대폰으로 찍어 주세요."],
  orType: [
    "Or press “Show on a TV” in your room, and type this code.",
    "또는 방에서 ‘TV로 보기’를 누르고 이 코드를 입력하세요.",
  ],
  sentTitle: ["Did you just send a room here?", "방금 이 화면으로 방을 보냈나요?"],
  sentText: [
    "The code was entered from another network, such as a phone's mobile data. If nobody here did that, refuse it.",
    "휴대폰 데이터 같은 다른 네트워크에서 코드가 입력됐어요. 여기 있는 사람이 한 게 아니라면 거절하세요.",
  ],
  accept: ["Yes, show it", "네, 보여 주세요"],
  refuse: ["Refuse", "거절"],

  choose: ["Which room goes on the TV?", "어느 방을 TV로 볼까요?"],
  check: [
    "Go on only if your own TV shows this code. That screen will see the board and the finished picture.",
    "우리 집 TV에 이 코드가 떠 있을 때만 고르세요. 그 화면에 퍼즐판과 완성된 그림이 나와요.",
  ],
  started: ["Started {when}", "{when} 시작"],
  noRoom: ["You host no room in this browser", "이 브라우저에는 내가 대장인 방이 없어요"],
  noRoomWhy: [
    "Where you host the game, press “Show on a TV” and type {code}.",
    "대장으로 들어가 있는 화면에서 ‘TV로 보기’를 누르고 코드를 입력하세요: {code}",
  ],
});
