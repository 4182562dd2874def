import { strings } from "../../core/i18n.js";

export const t = strings({
  ask: ["Which photo shall we cut up?", "어떤 사진으로 만들까요?"],
  choose: ["Choose a photo", "사진 고르기"],
  change: ["Change", "사진 바꾸기"],
  changePhoto: ["Change the photo", "사진 바꾸기"],
  fromDevice: ["From this device", "내 기기에서 고르기"],
  album: ["Album", "앨범"],
  photos: ["Photos of {title}", "{title}의 사진"],
  photo: ["Photo {n}", "사진 {n}"],
  year: ["Year", "연도"],
  latest: ["Latest", "최근"],
  inYear: ["{year}", "{year}년"],
  none: ["There is no photo here.", "여기에는 사진이 없어요."],
  uploading: ["Sending the photo…", "사진 올리는 중…"],
  preparing: ["Preparing the photo…", "사진 준비하는 중…"],
});
