import { strings } from "../../core/i18n.js";
import { addReasons } from "../errors.js";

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
  oneMoment: ["One moment", "잠깐만요"],
  uploading: ["Sending the photo…", "사진 올리는 중…"],
  preparing: ["Preparing the photo…", "사진 준비하는 중…"],
});

addReasons({
  UNREADABLE_FILE: [
    "This device could not read the file. Choose it again.",
    "기기에서 파일을 읽지 못했어요. 다시 골라 주세요.",
  ],
  EMPTY_FILE: [
    "That file is empty. If the photo is in a cloud, download it first.",
    "빈 파일이에요. 클라우드에 있는 사진이면 먼저 내려받아 주세요.",
  ],
});
