import { language, strings } from "../../core/i18n.js";

export const t = strings({
  albums: ["Albums", "앨범"],
  myAlbums: ["My albums", "내 앨범"],
  noAlbums: ["A puzzle every day", "날마다 퍼즐 하나"],
  noAlbumsWhy: [
    "Gather your family's photos in an album. Each day, one of them is everybody's puzzle.",
    "가족사진을 앨범에 모아 보세요. 날마다 그중 한 장이 모두의 퍼즐이 돼요.",
  ],
  newAlbum: ["New album", "새 앨범"],
  makeAlbum: ["Make the album", "앨범 만들기"],
  albumName: ["Album's name", "앨범 이름"],
  usualTitle: ["Our family", "우리 가족"],
  badTitle: [
    "That name is too long, or has characters that can't be shown.",
    "이름이 너무 길거나 쓸 수 없는 글자가 있어요.",
  ],
  tooManyAlbums: [
    "You are in as many albums as one person can be. Leave or delete one first.",
    "앨범을 더 만들 수 없어요. 다른 앨범에서 나가거나 앨범을 지워 주세요.",
  ],
  onePhoto: ["1 photo", "사진 1장"],
  photoCount: ["{n} photos", "사진 {n}장"],
  peopleCount: ["{n|person|people}", "{n}명"],
  save: ["Save", "저장"],

  noPhotosYet: ["No photos yet", "아직 사진이 없어요"],
  firstPhotos: ["Add the first photos", "첫 사진을 넣어 보세요"],
  firstPhotosWhy: [
    "Choose as many as you like. Each day, one becomes everybody's puzzle.",
    "여러 장을 한꺼번에 골라도 돼요. 날마다 한 장이 모두의 퍼즐이 돼요.",
  ],
  today: ["Today's puzzle", "오늘의 퍼즐"],
  earlierDays: ["Calendar", "달력"],
  undated: ["No date", "날짜 없음"],
  jump: ["Go to a month", "다른 달로 가기"],
  peopleAndSettings: ["People and settings", "사람과 설정"],
  notYours: ["This album is for its members", "함께하는 사람만 볼 수 있는 앨범이에요"],
  notYoursWhy: [
    "Ask one of them for its invitation link. It may also have been deleted.",
    "앨범에 있는 사람에게 초대 링크를 받아 주세요. 지워진 앨범일 수도 있어요.",
  ],
  lost: ["You are no longer in this album", "이제 이 앨범을 볼 수 없어요"],
  lostWhy: [
    "It was deleted, or your place in it has ended. To come back, ask for a new link.",
    "앨범이 지워졌거나 앨범에서 나오게 됐어요. 다시 들어가려면 새 링크를 받아 주세요.",
  ],

  invite: ["Invite family", "가족 초대하기"],
  inviteHelp: [
    "Anybody with this link can see the photos and add their own.",
    "이 링크를 받은 사람은 누구나 사진을 보고 넣을 수 있어요.",
  ],
  inviteText: ["{title}: a puzzle of our photos, every day", "{title}: 우리 사진으로 날마다 퍼즐을 맞춰요"],
  albumLink: ["The album's link", "앨범 링크"],

  emptyFolder: ["The folder's photos appear here as they are found.", "폴더에서 사진을 찾는 대로 여기에 보여 드려요."],
  scanning: ["Reading the folder: {done} of {all}", "폴더 읽는 중: {all}개 중 {done}개"],
  folderStopped: ["The photo folder can't be read just now.", "지금은 사진 폴더를 읽을 수 없어요."],
  folderHeld: ["Some of the folder's photos can't come in.", "폴더의 사진 일부를 가져오지 못하고 있어요."],
  folderAdvice: ["Nothing is lost. Tell whoever runs the server.", "사라진 것은 없어요. 서버 주인에게 알려 주세요."],
  unreadable: ["Files that can't be read", "읽지 못한 파일"],
  andMore: ["And {n} more", "그 밖에 {n}개"],

  photo: ["Photo", "사진"],
  previous: ["Previous photo", "이전 사진"],
  next: ["Next photo", "다음 사진"],
  play: ["Play this photo", "이 사진으로 놀기"],
  addedBy: ["Added by {name}", "{name} 님이 넣었어요"],
  captionAndDate: ["Caption and date", "설명과 날짜"],
  caption: ["Caption", "설명"],
  captionExample: ["Who, where, what happened", "누구와 어디서, 어떤 날이었나요?"],
  takenOn: ["Day taken", "찍은 날"],
  badCaptionOrDate: [
    "A caption can have 500 characters, and the day must be from 1826 to today.",
    "설명은 500자까지, 날짜는 1826년부터 오늘까지 쓸 수 있어요.",
  ],
  turn: ["Turn", "돌리기"],
  neverDaily: ["Not for the day", "오늘의 퍼즐 제외"],
  isNeverDaily: ["It will not be chosen as a day's puzzle.", "오늘의 퍼즐로 뽑히지 않아요."],
  mayBeDaily: ["It can be a day's puzzle again.", "다시 오늘의 퍼즐로 뽑힐 수 있어요."],
  remove: ["Remove", "빼기"],
  removePhotoAsk: ["Remove this photo?", "이 사진을 뺄까요?"],
  removePhotoText: [
    "It goes from the album for everybody, with its caption.",
    "모두의 앨범에서 사진과 설명이 사라져요.",
  ],
  removeFileText: [
    "It goes from the album for everybody, and won't come back. Its file stays in the folder.",
    "모두의 앨범에서 사라지고 다시 들어오지 않아요. 폴더의 파일은 그대로 있어요.",
  ],
  removeEverywhere: ["Also from the games made of it", "이 사진으로 만든 게임에서도 지우기"],
  photoRemoved: ["Photo removed", "사진을 뺐어요"],
});

/**
 * "20,000".
 * @param {number} count
 */
export function inDigits(count) {
  return count.toLocaleString(language());
}
