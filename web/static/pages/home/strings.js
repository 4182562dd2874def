import { strings } from "../../core/i18n.js";

export const t = strings({
  headline: ["Your photo, pieced together", "우리 사진을 다 함께, 착!"],
  pitch: ["One photo, {n} ways to play.", "사진 한 장으로 즐기는 {n}가지 퍼즐"],
  games: ["Games", "게임"],
  hello: ["Hello, {name}!", "{name} 님, 반가워요!"],
  menu: ["Menu", "메뉴"],
  albums: ["Albums", "앨범"],
  notifications: ["Notifications", "알림"],
  tidy: ["Delete or hide a puzzle", "퍼즐 삭제·숨기기"],
  hiddenRooms: ["Hidden puzzles", "숨긴 퍼즐"],
  new: ["New", "새 퍼즐"],

  today: ["Today's puzzle", "오늘의 퍼즐"],
  todayLoading: ["Choosing today's photo…", "오늘의 사진을 고르는 중…"],
  album: ["Album", "앨범"],
  albumIsEmpty: ["Add photos, and one is a puzzle every day.", "사진을 넣으면 날마다 한 장씩 퍼즐이 돼요."],
  addPhotos: ["Add photos", "사진 넣기"],
  earlierDays: ["Earlier days", "지난 퍼즐"],
  doneBy: ["Done by {names}", "{names} 완성"],

  toDo: ["To do", "맞출 퍼즐"],
  invitedBy: ["Invited by {name}", "{name} 님이 초대했어요"],
  giftFrom: ["A gift from {name}", "{name} 님의 선물"],
  enter: ["Enter", "들어가기"],
  decline: ["Decline {title}", "{title} 초대 거절"],
  declined: ["You declined {name}'s invitation.", "{name} 님의 초대를 거절했어요."],
  closed: ["No seat right now", "지금은 자리 없음"],
  added: ["{name} added {n|piece|pieces}", "{name} 님이 {n}조각 맞춤"],
  unread: ["{n|new message|new messages}", "새 메시지 {n}개"],
  hoursLeft: ["{n|hour|hours} left", "{n}시간 남음"],

  finished: ["Finished", "완성한 퍼즐"],
  moreFinished: ["Show more", "더 보기"],
  offerTitle: ["A puzzle every day?", "날마다 퍼즐 하나 어때요?"],
  offerText: ["Put your family's photos in an album.", "가족 사진을 앨범에 모아 보세요."],
  makeAlbum: ["Make an album", "앨범 만들기"],
  notNow: ["No, thanks", "괜찮아요"],

  byCode: ["Join by code", "코드로 들어가기"],
  code: ["Code or link", "코드 또는 링크"],
  join: ["Join", "참여"],
  badCode: [
    "No room has that code. Check it, or ask for a new code or link.",
    "그런 코드의 방이 없어요. 코드를 다시 확인해 주세요.",
  ],

  profile: ["My profile", "내 정보"],
  nickname: ["Nickname", "별명"],
  listed: ["Others can find me by nickname and invite me", "다른 사람이 별명으로 나를 찾아 초대할 수 있어요"],
  save: ["Save", "저장"],
  signOut: ["Sign out", "로그아웃"],
  signOutTitle: ["Sign out?", "로그아웃할까요?"],
  signOutText: [
    "A guest has no password. To come back, you need a recovery code.",
    "손님 계정에는 비밀번호가 없어요. 다시 들어오려면 복구 코드가 필요해요.",
  ],
  strangers: [
    "Anybody on the internet can sign up here, so that includes strangers.",
    "이 서버에는 인터넷의 누구나 가입할 수 있어서, 모르는 사람도 나를 찾을 수 있어요.",
  ],
  erase: ["Delete my account", "내 계정 삭제"],
  eraseTitle: ["Delete the account of {name}?", "{name} 님의 계정을 삭제할까요?"],
  eraseText: [
    "Your seats, messages and photos go for good. So does every puzzle and keepsake made of your photos, for everybody.",
    "내 자리와 메시지, 사진이 모두 사라지고 되돌릴 수 없어요. 내 사진으로 만든 퍼즐과 보관한 그림도 모두에게서 사라져요.",
  ],
  eraseForGood: ["Delete for good", "완전히 삭제"],
  erased: ["Your account is deleted.", "계정을 삭제했어요."],

  install: ["Add to the home screen", "홈 화면에 추가"],
  installByMenu: [
    "In your browser's menu, choose “Add to Home screen” or “Install”.",
    "브라우저 메뉴에서 ‘홈 화면에 추가’나 ‘설치’를 고르세요.",
  ],
  installCopy: [
    "1. Copy this link. It tells the app who you are.",
    "1. 이 링크를 복사하세요. 앱이 나를 알아보는 데 써요.",
  ],
  installLink: ["Sign-in link for the app", "앱 로그인 링크"],
  installAdd: ["2. Press Share, then “Add to Home Screen”.", "2. 공유 버튼을 누르고 ‘홈 화면에 추가’를 고르세요."],
  installPaste: [
    "3. Within 10 minutes, open the app and press Paste, or type this code.",
    "3. 10분 안에 앱을 열어 ‘붙여 넣기’를 누르거나 이 코드를 입력하세요.",
  ],
  installed: [
    "Played in Safari before? There, open Menu and My profile, press “Add to the home screen” and copy the link.",
    "사파리에서 하고 있었나요? 사파리의 ‘메뉴’ › ‘내 정보’에서 ‘홈 화면에 추가’를 누르고 링크를 복사해 오세요.",
  ],
  installedLate: [
    "That link is used or over 10 minutes old. Copy a new one in Safari.",
    "이미 썼거나 10분이 지난 링크예요. 사파리에서 새로 복사해 주세요.",
  ],
  paste: ["Paste", "붙여 넣기"],
});
