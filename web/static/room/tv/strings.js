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
  joinQr: ["QR code to join the room", "방에 들어가는 QR 코드"],
});
