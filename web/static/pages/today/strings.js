import { strings } from "../../core/i18n.js";

export const t = strings({
  today: ["Today's puzzle", "오늘의 퍼즐"],
  start: ["Start", "시작하기"],
  album: ["Album", "앨범"],
  pieces: ["{n|piece|pieces}", "{n}조각"],
  finishers: ["Who has finished", "완성한 사람"],
  nobodyYet: ["Nobody has finished it yet. Be the first!", "아직 완성한 사람이 없어요. 1등으로 맞춰 보세요!"],
  nobody: ["Nobody has done this one.", "이날의 퍼즐은 아무도 맞추지 않았어요."],
  dayDone: ["{date}, done", "{date}, 완성"],
  earlierMonth: ["Earlier month", "이전 달"],
  laterMonth: ["Later month", "다음 달"],

  mySize: ["My size: {n|piece|pieces}", "내 크기: {n}조각"],
  chooseSize: ["Choose my size", "내 크기 고르기"],
  size: ["My size", "내 크기"],
  sizeFromNow: ["A puzzle that you have begun keeps its size.", "이미 맞추기 시작한 퍼즐은 그대로예요."],
  save: ["Save", "저장"],
  anotherPhoto: ["Another photo", "다른 사진으로"],
  homeScreen: ["Put it on my home screen", "홈 화면에 두기"],
  homeScreenWhy: ["Then one press opens the day's puzzle.", "한 번만 누르면 그날의 퍼즐이 열려요."],

  signedOut: ["Whose album is it?", "어느 앨범인가요?"],
  signedOutWhy: [
    "Open your family's album link once on this device, or type its code below.",
    "가족이 보내 준 앨범 링크를 이 기기에서 한 번 열거나, 아래에 코드를 입력하세요.",
  ],
  noAlbum: ["A puzzle every day", "날마다 퍼즐 하나"],
  noAlbumWhy: [
    "It comes from an album of your family's photos. Make one, or open the link to theirs.",
    "가족 사진을 모은 앨범에서 나와요. 앨범을 만들거나, 가족이 보내 준 링크를 열어 주세요.",
  ],
  makeAlbum: ["Make an album", "앨범 만들기"],
  noPhoto: ["No photo yet", "아직 사진이 없어요"],
  noPhotoWhy: ["The first one that is added becomes today's puzzle.", "처음 넣은 사진이 오늘의 퍼즐이 돼요."],
  addPhotos: ["Add photos", "사진 넣기"],
  notMine: ["This album isn't here", "앨범을 찾을 수 없어요"],
  notMineWhy: [
    "It was deleted, or you are not in it. Ask somebody in it for its link.",
    "삭제됐거나 내가 들어 있지 않은 앨범이에요. 가족에게 링크를 받아 주세요.",
  ],
  noDay: ["No puzzle on that day", "그날은 퍼즐이 없어요"],
  noDayWhy: ["The album has no photo for that day.", "앨범에 그날 맞출 사진이 없어요."],
  refused: ["This puzzle could not be made", "퍼즐을 만들지 못했어요"],
  tooSmall: ["That day's photo is too small to be a puzzle.", "그날의 사진이 너무 작아서 퍼즐로 만들 수 없어요."],
});

/** The words for a refusal to make a day's puzzle. */
export const refusals = () => ({
  NOT_FOUND: t("notMineWhy"),
  NO_PHOTO: t("noDayWhy"),
  PHOTO_TOO_SMALL: t("tooSmall"),
});
