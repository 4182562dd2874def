import { strings } from "../../core/i18n.js";

export const t = strings({
  people: ["People", "함께하는 사람"],
  me: ["Me", "나"],
  keeper: ["Keeper", "관리자"],
  manage: ["Manage", "관리"],
  manageWho: ["Manage {name}", "{name} 님 관리"],
  platformChooses: ["The site that you belong to chooses who is here.", "함께하는 사람은 가입한 사이트에서 정해요."],
  hasGone: ["{name} is no longer in the album.", "{name} 님은 이제 앨범에 없어요."],
  nameKeeper: ["Make a keeper", "관리자로 정하기"],
  nameKeeperDoes: [
    "Keepers can remove people and photos, and delete the album.",
    "관리자는 사람을 내보내고, 사진을 빼고, 앨범을 지울 수 있어요.",
  ],
  unnameKeeper: ["Make an ordinary member", "관리자에서 빼기"],
  unnameKeeperDoes: ["Stays in the album, and can still add photos.", "앨범에는 그대로 남고, 사진도 넣을 수 있어요."],
  lostPhone: ["Lost their phone", "휴대폰을 잃어버렸어요"],
  lostPhoneDoes: [
    "Makes a link that brings their place and puzzles to a new phone.",
    "새 휴대폰에서 자리와 퍼즐을 이어받는 링크를 만들어요.",
  ],
  placeHelp: [
    "Send this only to {name}, to open on the new phone.",
    "{name} 님에게만 보내서 새 휴대폰으로 열게 해 주세요.",
  ],
  placeLink: ["Link to their place", "자리를 이어받는 링크"],
  placeTerms: [
    "It works once, for 24 hours. Then the old phone loses this album, and the album's link changes.",
    "24시간 안에 한 번만 쓸 수 있어요. 쓰고 나면 예전 휴대폰에서는 이 앨범을 볼 수 없고, 앨범 링크도 바뀌어요.",
  ],
  removeFromAlbum: ["Remove from the album", "앨범에서 내보내기"],
  removeAsk: ["Remove {name}?", "{name} 님을 내보낼까요?"],
  removeText: [
    "They lose the album, and their own puzzles and keepsakes of other people's photos. The photos that they added stay. The album's link changes, so that they can't come back by it.",
    "앨범을 볼 수 없게 되고, 다른 사람의 사진으로 혼자 하던 퍼즐과 보관한 그림도 사라져요. 넣은 사진은 남아요. 다시 들어오지 못하도록 앨범 링크가 바뀌어요.",
  ],
  remove: ["Remove", "내보내기"],

  rename: ["Rename", "이름 바꾸기"],
  timeZone: ["Time zone", "시간대"],
  timeZoneDoes: ["A new puzzle comes at midnight in this time zone.", "이 시간대로 자정이 되면 새 퍼즐이 나와요."],
  useDeviceZone: ["Use this device's", "이 기기의 시간대로 하기"],
  zoneName: ["Region/City", "지역/도시 (영문)"],
  badZone: [
    "There is no such time zone. Write it as Asia/Seoul or America/New_York.",
    "그런 시간대가 없어요. Asia/Seoul이나 America/New_York처럼 써 주세요.",
  ],
  changeLink: ["Change the link", "링크 바꾸기"],
  changeLinkDoes: ["If it has reached the wrong people", "모르는 사람에게 링크가 갔을 때"],
  changeLinkAsk: ["Change the album's link?", "앨범 링크를 바꿀까요?"],
  changeLinkText: [
    "The old link and code stop working. Everybody who is in the album stays.",
    "예전 링크와 코드로는 들어올 수 없게 돼요. 지금 있는 사람은 그대로예요.",
  ],
  change: ["Change", "바꾸기"],
  leaveAlbum: ["Leave the album", "앨범에서 나가기"],
  leaveAsk: ["Leave this album?", "앨범에서 나갈까요?"],
  leaveText: [
    "The photos that you added stay in it, and you keep your puzzles. To come back you need its link.",
    "내가 넣은 사진은 앨범에 남고, 내 퍼즐도 그대로예요. 다시 들어오려면 링크가 있어야 해요.",
  ],
  leavePlatformText: [
    "The photos that you added stay in it, and you keep your puzzles. Only your site can bring you back.",
    "내가 넣은 사진은 앨범에 남고, 내 퍼즐도 그대로예요. 다시 들어오려면 가입한 사이트에서 넣어 줘야 해요.",
  ],
  heir: ["{name} becomes its keeper.", "{name} 님이 관리자가 돼요."],
  leave: ["Leave", "나가기"],
  left: ["You have left the album", "앨범에서 나왔어요"],
  deleteAlbum: ["Delete the album", "앨범 지우기"],
  deleteAsk: ["Delete “{title}”?", "‘{title}’ 앨범을 지울까요?"],
  deleteText: [
    "The album and all its photos ({n}) go for everybody. This can't be undone.",
    "앨범과 사진 {n}장이 모두에게서 사라져요. 되돌릴 수 없어요.",
  ],
  deleteFolderText: [
    "The album goes for everybody, with its captions and any photos that people added. The folder's files stay. This can't be undone.",
    "앨범과 설명, 사람들이 넣은 사진이 모두에게서 사라져요. 폴더의 파일은 그대로예요. 되돌릴 수 없어요.",
  ],
  keepGames: ["Keep the puzzles made of its photos", "이 앨범 사진으로 만든 퍼즐은 남기기"],
  delete: ["Delete", "지우기"],
  deleted: ["Album deleted", "앨범을 지웠어요"],
});
