import { strings } from "../../core/i18n.js";

export const t = strings({
  title: ["Recovery code", "복구 코드"],
  why: [
    "If you change phones, or this one forgets you, a recovery code brings back your puzzles and albums.",
    "휴대폰을 바꾸거나 로그인이 풀려도, 복구 코드가 있으면 내 퍼즐과 앨범을 되찾을 수 있어요.",
  ],
  make: ["Get a recovery code", "복구 코드 받기"],
  decline: ["No thanks", "괜찮아요"],
  have: [
    "You made one on {date}. It can't be shown again, and stops working when you make a new one.",
    "{date}에 만든 코드가 있어요. 다시 볼 수는 없고, 새로 만들면 예전 코드는 쓸 수 없어요.",
  ],
  replace: ["Make a new one", "새로 만들기"],
  keepIt: [
    "Write it down or save the picture, somewhere other than this phone. It is shown only now.",
    "지금만 볼 수 있어요. 종이에 적거나 그림을 저장해서 이 휴대폰이 아닌 곳에도 두세요.",
  ],
  save: ["Save the picture", "그림으로 저장"],
  copyByHand: ["Long-press the code to copy it.", "코드를 길게 눌러 복사해 주세요."],
  unconfirmed: [
    "The server hasn't confirmed this, so this code may not work yet. Until it has, keep any older code too.",
    "서버의 확인을 받지 못해서 이 코드는 아직 쓸 수 없을지도 몰라요. 확인될 때까지 예전 코드가 있다면 함께 보관하세요.",
  ],
  noWayBack: [
    "{name} has no recovery code. Without another signed-in device, there will be no way back to {name}'s puzzles and albums.",
    "{name} 님은 복구 코드가 없어요. 로그인된 다른 기기도 없다면 지금의 퍼즐과 앨범을 되찾을 수 없어요.",
  ],
  useIt: [
    "To come back, scan the picture or type the code on the first screen. Whoever has it can sign in as you.",
    "돌아올 때는 그림을 찍거나 첫 화면에서 코드를 입력하세요. 코드가 있으면 누구나 내 이름으로 로그인할 수 있어요.",
  ],
  others: ["Sign out my other devices", "다른 기기 모두 로그아웃"],
  othersTitle: ["Sign out your other devices?", "다른 기기를 모두 로그아웃할까요?"],
  othersWhy: [
    "If you have lost a phone, whoever finds it can play as you until you do. This device stays signed in.",
    "휴대폰을 잃어버렸다면 주운 사람이 내 이름으로 들어올 수 있어요. 이 기기는 로그인된 채로 남아요.",
  ],
  othersCode: [
    "You will get a new recovery code, since that phone may have the old one.",
    "그 휴대폰에 복구 코드가 남아 있을 수 있어서, 코드도 새로 만들어 드려요.",
  ],
  othersConfirm: ["Sign them out", "모두 로그아웃"],
  othersUnsure: ["Your other devices may still be signed in.", "다른 기기가 아직 로그인돼 있을 수 있어요."],
  othersOut: ["Your other devices are signed out.", "다른 기기를 모두 로그아웃했어요."],
  replaced: ["Your old code no longer works. Keep this one.", "예전 코드는 이제 쓸 수 없으니 이 코드를 보관하세요."],
});
