import { language, strings } from "../../core/i18n.js";

export const t = strings({
  title: ["Notifications", "알림"],
  why: [
    "Hear of invitations, messages and today's puzzle on this device, even when Jogak is closed.",
    "조각을 닫아 두어도 초대와 메시지, 오늘의 퍼즐을 이 기기로 알려 드려요.",
  ],
  turnOn: ["Turn on notifications", "알림 켜기"],
  turnOff: ["Turn off notifications", "알림 끄기"],
  tellMe: ["On this device, tell me of", "이 기기에서 받을 알림"],
  INVITATION: ["Invitations and gifts", "초대와 선물"],
  MESSAGE: ["Messages", "메시지"],
  FINISH: ["Finished puzzles", "퍼즐 완성"],
  TURN: ["My turn", "내 차례"],
  DAILY: ["Today's puzzle", "오늘의 퍼즐"],
  hour: ["Every day at", "매일 알려 드릴 시간"],
  retry: ["Try again", "다시 시도"],

  offer: [
    "Shall we tell you of each day's puzzle, and your family's news?",
    "오늘의 퍼즐과 가족 소식을 알려 드릴까요?",
  ],
  accept: ["Notify me", "알림 받기"],
  decline: ["No thanks", "괜찮아요"],
  accepted: ["We'll tell you every day at {hour}.", "매일 {hour}에 알려 드릴게요."],
  change: ["Change", "바꾸기"],

  blocked: [
    "Notifications are blocked. Allow them for Jogak in the settings of your browser or phone.",
    "알림이 막혀 있어요. 브라우저나 휴대폰 설정에서 조각의 알림을 허용해 주세요.",
  ],
  unanswered: [
    "Press again, and choose Allow when you are asked.",
    "다시 누른 뒤, 물어보는 창에서 ‘허용’을 골라 주세요.",
  ],
  failed: [
    "This browser couldn't turn notifications on. Check your connection, and that this isn't a private window.",
    "이 브라우저에서 알림을 켜지 못했어요. 인터넷이 되는지, 시크릿 창은 아닌지 확인해 주세요.",
  ],
  unknownService: [
    "This server can't send notifications to this browser. Try Chrome, Safari, Firefox or Edge.",
    "이 브라우저로는 알림을 보낼 수 없어요. 크롬, 사파리, 파이어폭스나 엣지에서 해 보세요.",
  ],
  homeScreen: [
    "On an iPhone or iPad, add Jogak to the home screen and turn notifications on there. It takes iOS 16.4 or later.",
    "아이폰과 아이패드에서는 조각을 홈 화면에 추가한 뒤, 거기서 알림을 켜 주세요. iOS 16.4부터 받을 수 있어요.",
  ],
});

/** @param {number} hour From 0 to 23. */
export function hourInWords(hour) {
  return new Date(Date.UTC(2000, 0, 1, hour)).toLocaleTimeString(language(), { hour: "numeric", timeZone: "UTC" });
}
