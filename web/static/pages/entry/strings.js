import { strings } from "../../core/i18n.js";

export const t = strings({
  waiting: ["{n|player is|players are} in the room", "지금 {n}명이 들어와 있어요"],
  join: ["Take a seat", "들어가기"],
  taken: ["Someone in the room has that nickname.", "방에 같은 별명이 있어요."],
  isThatYou: [
    "{name} already has a seat here. If that is you, on another device, carry on in that seat. If not, pick another nickname.",
    "{name} 님은 이미 이 방에 있어요. 다른 기기로 들어온 나라면 그 자리에서 이어 하고, 아니라면 다른 별명을 써 주세요.",
  ],
  continueAs: ["Continue as {name}", "{name} 님으로 이어 하기"],
  noRoom: ["No room has this code now", "지금은 이 코드를 쓰는 방이 없어요"],
  noRoomWhy: [
    "The host may have changed the code, or the room has ended. Ask for the new link. A room where you have a seat is on your first screen.",
    "대장이 코드를 바꿨거나 방이 끝났을 수 있어요. 새 링크를 받아 주세요. 이미 들어간 방은 첫 화면에 있어요.",
  ],
  checkAgain: ["Check again", "다시 확인"],
  noInvitation: ["This invitation isn't open", "쓸 수 없는 초대예요"],
  noInvitationWhy: [
    "Its room has ended, or it is for somebody else. If it is yours, sign in as the person who was invited.",
    "방이 끝났거나 다른 사람에게 온 초대예요. 내게 온 초대라면 초대받은 사람으로 로그인해 주세요.",
  ],
  signInFailed: ["This link no longer works", "쓸 수 없는 링크예요"],
  switchTitle: ["Switch player?", "다른 사람으로 바꿀까요?"],
  switchText: [
    "This browser is signed in as {name}. The link signs it in as the person who made the link instead.",
    "이 브라우저는 지금 {name} 님으로 로그인돼 있어요. 링크를 쓰면 링크를 만든 사람으로 바뀌어요.",
  ],
  loginAgain: [
    "A sign-in link works once, for 10 minutes. Sign in with your account to go on.",
    "로그인 링크는 10분 안에 한 번만 쓸 수 있어요. 내 계정으로 로그인하면 이어서 할 수 있어요.",
  ],
  useLink: ["Use the link", "링크로 로그인"],
  goOn: ["Go on as {name}", "{name} 님으로 계속하기"],
  noSeatLink: [
    "This seat link has been used or replaced, or is over a day old. Ask the host for a new one.",
    "이미 썼거나, 새 링크로 바뀌었거나, 하루가 지난 자리 링크예요. 대장에게 새로 받아 주세요.",
  ],
  seatWaits: ["{name}'s seat is waiting, just as it was.", "{name} 님의 자리가 그대로 기다리고 있어요."],
  seatOf: ["{name}'s seat", "{name} 님의 자리"],
  seatIsToSend: [
    "Send this link to {name}, to open on their device.",
    "이 링크를 {name} 님에게 보내 그 기기에서 열게 해 주세요.",
  ],
  backToRoom: ["Back to the room", "방으로 돌아가기"],
  seatInUse: [
    "{name} is back online, so the seat stays with them.",
    "{name} 님이 다시 접속해서 자리를 넘겨받을 수 없어요.",
  ],
  seatSwap: ["You give up your present seat, as {name}.", "지금 앉은 {name} 자리는 없어져요."],
  albumPitch: ["One of its photos is a puzzle every day.", "날마다 사진 한 장이 퍼즐이 돼요."],
  playToday: ["Do today's puzzle", "오늘의 퍼즐 맞추기"],
  noAlbumLink: [
    "The album's link has been changed, or the album deleted. Ask for the new link.",
    "앨범 링크가 바뀌었거나 앨범이 삭제됐어요. 새 링크를 받아 주세요.",
  ],
  noPlaceLink: [
    "This link has been used or replaced, or is over a day old. Ask the album's keeper for a new one.",
    "이미 썼거나, 새 링크로 바뀌었거나, 하루가 지난 링크예요. 앨범 관리자에게 새로 받아 주세요.",
  ],
  placeWaits: ["{name}'s place and puzzles are waiting.", "{name} 님의 자리와 퍼즐이 그대로 기다리고 있어요."],
  ownSeatInPlay: [
    "You have a seat in this round already. Try again when the room is back in its lobby.",
    "이번 판에 이미 내 자리가 있어요. 대기실로 돌아온 뒤에 다시 해 보세요.",
  ],
});
