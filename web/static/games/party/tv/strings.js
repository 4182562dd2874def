import { strings } from "../../../core/i18n.js";

export const t = strings({
  orType: ["Or open {address} and type the code", "또는 {address} 주소에서 코드를 입력하세요"],
  soon: ["Starting soon", "곧 시작해요"],
  choosing: ["{name} is choosing a photo", "{name} 님이 사진을 고르고 있어요"],
  chosen: ["The photo is chosen. It's a secret!", "사진을 골랐어요. 아직은 비밀!"],
  dealt: ["Everyone has a hand", "모두 패를 받았어요"],
  players: ["Players · {n}", "함께하는 사람 · {n}명"],
  rules: [
    "{difficulty} · {pieces|piece|pieces} each · {seconds} s",
    "{difficulty} · 한 사람에 {pieces}조각 · {seconds}초",
  ],
  progress: ["{n} of {total} pieces", "{total}조각 중 {n}조각"],
  voting: ["Voting", "투표 중"],
});
