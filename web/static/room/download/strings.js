import { strings } from "../../core/i18n.js";

export const t = strings({
  download: ["Download", "내려받기"],
  which: ["Which picture?", "어떤 그림으로 받을까요?"],
  puzzle: ["As a puzzle", "퍼즐 모양"],
  plain: ["Photo only", "사진만"],
  puzzleAlt: ["The picture with its cut lines, names and time", "조각 선과 이름, 걸린 시간이 들어간 그림"],
  plainAlt: ["The photo", "사진"],
  share: ["Save or send", "저장하거나 보내기"],
  save: ["Save the file", "파일로 저장"],
  saving: ["Look for it in your downloads.", "다운로드 폴더에서 확인해 보세요."],
  onlyPlain: [
    "This browser can't add the cut lines and names, so this is the photo alone.",
    "이 브라우저에서는 조각 선과 이름을 넣을 수 없어서 사진만 받을 수 있어요.",
  ],
  gone: ["This picture can't be downloaded any more.", "이 그림은 이제 내려받을 수 없어요."],
  pieces: ["{n|piece|pieces}", "{n}조각"],
});
