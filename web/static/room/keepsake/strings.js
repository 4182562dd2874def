import { strings } from "../../core/i18n.js";

export const t = strings({
  daysLeft: ["{n|day|days} left", "{n}일 남음"],
  picture: ["The finished picture", "완성한 그림"],
  covered: ["Hidden while a round is played on this photo", "이 사진으로 게임하는 동안에는 가려 둬요"],
  gone: ["This keepsake isn't here", "보관한 그림을 찾을 수 없어요"],
  goneWhy: [
    "Its 30 days are over, it was deleted, its photo was taken back, its room's host has barred you, or it belongs to other players.",
    "30일이 지났거나, 삭제됐거나, 사진이 회수됐거나, 대장이 나를 막았거나, 내가 참여한 판이 아니에요.",
  ],
  delete: ["Delete", "삭제"],
  deleteTitle: ["Delete this keepsake?", "보관한 그림을 삭제할까요?"],
  deleteForAll: [
    "You uploaded this photo, so it goes for every player.",
    "내가 올린 사진이라 함께한 모두에게서 삭제돼요.",
  ],
  deleteForMe: ["It leaves your list. The other players keep it.", "내 목록에서만 사라지고, 다른 사람에게는 남아요."],
});
