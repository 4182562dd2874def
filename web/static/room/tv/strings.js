import { strings } from "../../core/i18n.js";

export const t = strings({
  gone: ["This watch link has ended", "구경 링크가 끝났어요"],
  goneWhy: [
    "The host revoked it, or the room is gone. Ask the host for a new one.",
    "대장이 링크를 없앴거나 방이 사라졌어요. 대장에게 새 링크를 받아 주세요.",
  ],
  another: ["Show another game", "다른 게임 보기"],
  fullScreen: ["Full screen", "전체 화면"],
  scan: ["Scan to play!", "찍고 들어오세요!"],
  orType: ["Or open {address} and type the code", "또는 {address} 주소에서 코드를 입력하세요"],
  joinQr: ["QR code to join the room", "방에 들어가는 QR 코드"],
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
