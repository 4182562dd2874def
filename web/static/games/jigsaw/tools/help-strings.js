import { strings } from "../../../core/i18n.js";

export const t = strings({
  help: ["How to play", "하는 방법"],
  snap: [
    "Put a piece beside its neighbour, or in its place in the frame, and it clicks in. There are no turns and no time limit.",
    "조각을 짝이 되는 조각 옆이나 틀 안의 제자리에 놓으면 착 붙어요. 차례도 시간제한도 없어요.",
  ],
  device: ["What you play with", "조작 방법"],
  touch: ["Fingers", "손가락"],
  mouse: ["Mouse", "마우스"],
  keyboard: ["Keyboard", "키보드"],

  touchMove: [
    "Drag a piece to its place. In the drawer, you can also tap a piece and then its place.",
    "조각을 끌어서 제자리에 놓으세요. 서랍에서는 조각을 누른 뒤 놓을 곳을 눌러도 돼요.",
  ],
  touchTurn: [
    "Tap a piece to turn it. While you drag one, tap with another finger.",
    "조각을 톡 누르면 돌아가요. 끄는 중에는 다른 손가락으로 톡 치세요.",
  ],
  touchView: [
    "Drag the table to move it, and pinch or tap twice to zoom.",
    "탁자를 끌면 움직이고, 두 손가락으로 벌리거나 두 번 톡톡 치면 커져요.",
  ],
  touchSelect: [
    "To take many pieces at once, press Select many and drag a box round them.",
    "여러 조각을 한꺼번에 잡으려면 ‘여러 개 고르기’를 누르고 네모로 둘러 주세요.",
  ],

  mouseMove: [
    "Drag a piece to its place. Or click it to pick it up, and click again to put it down.",
    "조각을 끌어서 제자리에 놓으세요. 한 번 클릭해서 집고, 다시 클릭해서 내려놓아도 돼요.",
  ],
  mouseTurn: [
    "The right button turns a piece, also while you hold it. So does a second click on the spot where you picked it up.",
    "오른쪽 버튼을 누르면 조각이 돌아가요. 들고 있을 때도 되고, 집은 자리에서 한 번 더 클릭해도 돼요.",
  ],
  mouseView: ["Drag the table to move it. The wheel zooms.", "탁자를 끌면 움직이고, 휠을 굴리면 커지고 작아져요."],
  mouseSelect: [
    "To take many pieces at once, hold Shift and drag a box round them. Ctrl+click or Shift+click adds one.",
    "여러 조각을 한꺼번에 잡으려면 Shift를 누른 채 네모로 둘러 주세요. Ctrl이나 Shift를 누른 채 클릭하면 하나씩 더해져요.",
  ],
});
