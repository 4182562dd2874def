import { strings } from "../../core/i18n.js";

export const t = strings({
  pile: ["Everybody's photos", "모두의 사진"],
  bring: ["Bring a photo", "내 사진 내기"],
  waiting: ["Photo pile ({n})", "사진 더미 ({n}장)"],
  empty: ["The pile is empty.", "사진 더미가 비었어요."],
  allVotedAway: ["The pile has only what was voted away.", "더미에는 투표로 그만둔 사진만 있어요."],
  retry: ["Try it again", "그래도 다시 하기"],
  how: [
    "Each round takes the next photo from the pile. Nobody sees yours before its round, not even the host.",
    "판마다 더미에서 사진을 한 장씩 꺼내요. 내 사진은 그 판이 될 때까지 대장도 볼 수 없어요.",
  ],
  count: ["In the pile: {n}. Yours: {mine}.", "더미에 {n}장, 그중 내 사진은 {mine}장이에요."],
  mine: ["Your photo {n}", "내 사진 {n}"],
  add: ["Add photos", "사진 넣기"],
  withdraw: ["Withdraw", "빼기"],
  withdrawNamed: ["Withdraw your photo {n}", "내 사진 {n} 빼기"],
  tooSmall: ["Too small for so many pieces", "이만큼 쪼개기엔 작아요"],
  full: [
    "No space for more. Withdraw one, or wait until one has been played.",
    "더 넣을 수 없어요. 한 장을 빼거나, 한 판이 끝날 때까지 기다려 주세요.",
  ],
  leftOut: ["No space for {n|photo|photos} of those.", "자리가 없어서 {n}장은 넣지 못했어요."],
  failed: ["{name}: {why}", "{name}: {why}"],
  isNext: [
    "Next is a surprise from the pile. Whose could it be?",
    "다음은 더미에서 나올 깜짝 사진이에요. 누구 사진일까요?",
  ],
  useOwn: ["Use the room's photo", "방에 있던 사진으로"],
  usePile: ["Play from the pile", "더미 사진으로 하기"],
  allTooSmall: [
    "Every photo in the pile is too small for so many pieces. Choose fewer pieces.",
    "더미의 사진이 모두 이만큼 쪼개기에는 작아요. 조각 수를 줄여 주세요.",
  ],
  playNext: ["Play the next photo", "다음 사진으로 시작"],
});
