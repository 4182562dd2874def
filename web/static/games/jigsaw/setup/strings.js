import { strings } from "../../../core/i18n.js";

export const t = strings({
  title: ["A new jigsaw", "새 직소 퍼즐"],
  photo: ["Photo", "사진"],
  ask: ["Which photo shall we cut up?", "어떤 사진으로 만들까요?"],
  pickPhoto: ["Choose a photo", "사진 고르기"],
  changePhoto: ["Change", "사진 바꾸기"],
  builtIn: ["Built-in picture", "기본 그림"],
  preview: ["The photo, cut into {n|piece|pieces}", "{n}조각으로 자른 사진"],
  unseen: [
    "This browser can't show that file, so it goes to the server as it is.",
    "이 브라우저에서는 볼 수 없는 파일이라 그대로 서버에 보내요.",
  ],
  count: ["Number of pieces", "조각 수"],
  pieces: ["{n} pieces", "{n}조각"],
  fewer: ["Fewer pieces", "조각 줄이기"],
  more: ["More pieces", "조각 늘리기"],
  takes: ["About {time} alone", "혼자 하면 {time}쯤"],
  tooFewPixels: [
    "This photo is too small for {wanted} pieces, so it gets {n}. A larger or less cropped one takes more.",
    "{wanted}조각으로 자르기에는 사진이 작아서 {n}조각으로 맞췄어요. 더 큰 사진이나 덜 자른 사진이면 늘릴 수 있어요.",
  ],
  tooNarrow: [
    "This photo is too narrow for {wanted} pieces, so it gets {n}.",
    "{wanted}조각으로 자르기에는 사진이 좁아서 {n}조각으로 맞췄어요.",
  ],
  tooSmall: [
    "This photo is too small or narrow for any jigsaw. Choose another, or crop it differently.",
    "직소를 만들기에는 사진이 너무 작거나 좁아요. 다른 사진을 고르거나 다시 잘라 보세요.",
  ],
  shape: ["Shape", "조각 모양"],
  CLASSIC: ["Classic", "정규형"],
  IRREGULAR: ["Irregular", "비정규형"],
  rotation: ["Pieces start turned (harder)", "조각 회전 (더 어려워요)"],
  name: ["Title", "제목"],
  usualName: ["{name}'s jigsaw", "{name} 님의 직소"],
  optional: ["If you like", "비워 둬도 돼요"],
  start: ["Start the jigsaw", "직소 시작하기"],
  uploading: ["Sending the photo…", "사진 보내는 중…"],
  cutting: ["Cutting…", "조각 내는 중…"],
});
