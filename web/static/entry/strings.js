import { strings } from "../core/i18n.js";

export const t = strings({
  invitedBy: ["{name} is asking you to a puzzle", "{name} 님이 같이 퍼즐 하재요"],
  waiting: ["{n|player is|players are} in the room", "지금 {n}명이 들어와 있어요"],
  join: ["Take a seat", "들어가기"],
  noRoom: ["This room isn't here", "방을 찾을 수 없어요"],
  noRoomWhy: [
    "Check the code. A room goes when its host deletes it, or after a day with nobody playing.",
    "코드를 확인해 주세요. 대장이 삭제했거나 하루 동안 아무도 쓰지 않은 방은 사라져요.",
  ],
  full: ["All 12 seats are taken.", "열두 자리가 모두 찼어요."],
  started: [
    "This game has started. You can join when the host goes back to the lobby.",
    "게임이 이미 시작됐어요. 대장이 대기실로 돌아오면 들어갈 수 있어요.",
  ],
  checkAgain: ["Check again", "다시 확인"],
  noInvitation: ["This invitation isn't open", "쓸 수 없는 초대예요"],
  noInvitationWhy: [
    "It was withdrawn or declined, its room is gone, or it is for someone else.",
    "취소 또는 거절됐거나, 방이 사라졌거나, 다른 사람에게 온 초대예요.",
  ],
  signInFailed: ["This link no longer works", "쓸 수 없는 링크예요"],
  switchTitle: ["Switch player?", "다른 사람으로 바꿀까요?"],
  switchText: [
    "This browser is signed in as {name}. The link signs it in as the person who made the link instead.",
    "이 브라우저는 지금 {name} 님으로 로그인돼 있어요. 링크를 쓰면 링크를 만든 사람으로 바뀌어요.",
  ],
  useLink: ["Use the link", "링크로 로그인"],
  goOn: ["Go on as {name}", "{name} 님으로 계속하기"],
});
