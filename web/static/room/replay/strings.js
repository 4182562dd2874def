import { strings } from "../../core/i18n.js";

export const t = strings({
  replay: ["Watch the replay", "다시 보기"],
  title: ["How it came together", "이렇게 맞췄어요"],
  picture: ["The picture: {n} of {total} pieces in place", "그림: {total}조각 중 {n}조각 맞춤"],
  play: ["Play", "재생"],
  pause: ["Pause", "일시 정지"],
  again: ["Play from the start", "처음부터 다시"],
  scrubber: ["Position in the replay", "재생 위치"],
  empty: ["An empty board…", "텅 빈 퍼즐판에서…"],
  placed: ["{name} placed piece {n} of {total}", "{name} 님이 착! ({n}/{total})"],
  rescued: ["{name} placed piece {n} of {total}, a stray", "{name} 님이 떠돌이를 착! ({n}/{total})"],
  whole: ["Finished in {time}", "{time} 만에 완성!"],
  tally: ["Pieces placed", "맞춘 조각"],
});
