import { ApiError } from "../core/api.js";
import { strings } from "../core/i18n.js";
import { inWords } from "./duration.js";

/** @type {Record<string, [string, string]>} By code or reason, or by the argument at fault for INVALID_INPUT. */
const reasons = {
  OFFLINE: ["No connection. Check your network and try again.", "연결이 안 돼요. 인터넷을 확인하고 다시 해 보세요."],
  UNAVAILABLE: ["The server is busy. Try again in a moment.", "서버가 바빠요. 잠시 뒤에 다시 해 보세요."],
  DISK_FULL: [
    "The server's disk is full. Delete an old game or keepsake to make space.",
    "서버 저장 공간이 가득 찼어요. 예전 게임이나 보관한 그림을 지워 주세요.",
  ],
  STORAGE_FULL: [
    "The server's storage is full. Delete an old game or keepsake, or tell whoever runs it.",
    "서버에 더 저장할 자리가 없어요. 예전 게임이나 보관한 그림을 지우거나 서버 주인에게 알려 주세요.",
  ],
  MEMORY_FULL: [
    "The server is busy with other large puzzles or photos. Try again in a moment.",
    "서버가 다른 큰 퍼즐이나 사진을 처리하느라 바빠요. 잠시 뒤에 다시 해 보세요.",
  ],
  FOLDER_UNREACHABLE: [
    "The album's photos can't be read just now. Tell whoever runs the server.",
    "지금은 앨범의 사진을 읽을 수 없어요. 서버 주인에게 알려 주세요.",
  ],
  WRONG_PASSPHRASE: [
    "That isn't the passphrase. Ask whoever invited you for it, or for a link to a room.",
    "암호가 맞지 않아요. 초대한 사람에게 암호나 방 링크를 받아 주세요.",
  ],
  MALFORMED_CODE: [
    "That isn't a whole code: a character is missing, extra or mistyped. Check it and try again.",
    "코드에 빠졌거나 더 들어갔거나 틀린 글자가 있어요. 다시 확인해 주세요.",
  ],
  BARRED: ["The host has barred you from this room.", "대장이 이 방에 들어오지 못하게 막았어요."],
  INTERNAL: ["Something went wrong. Try again.", "문제가 생겼어요. 다시 해 보세요."],
  UNAUTHENTICATED: ["You are signed out.", "로그아웃됐어요."],
  OTHER_VIEWER: [
    "Another window has signed in as somebody else, so nothing was done.",
    "다른 창에서 다른 사람으로 로그인해서, 아무것도 하지 않았어요.",
  ],
  COOKIES_BLOCKED: [
    "This browser blocks cookies, so it can't stay signed in. Allow cookies for this site, or use another browser.",
    "쿠키가 차단돼 있어서 로그인을 유지할 수 없어요. 이 사이트의 쿠키를 허용하거나 다른 브라우저로 열어 주세요.",
  ],
  FOREIGN_ORIGIN: [
    "The server doesn't know this address as its own. Tell whoever runs it.",
    "서버에 등록되지 않은 주소예요. 서버 주인에게 알려 주세요.",
  ],
  FORBIDDEN: ["This server does not allow that.", "이 서버에서는 할 수 없어요."],
  RATE_LIMITED: ["That was too fast. Wait a moment.", "너무 빨라요. 잠시 뒤에 다시 해 보세요."],
  retryAfter: ["That was too fast. Try again in {time}.", "너무 빨라요. {time} 뒤에 다시 해 보세요."],
  TOO_LARGE: ["That is too large to send.", "너무 커서 보낼 수 없어요."],
  INVALID_INPUT: ["Check what you typed.", "입력한 내용을 확인해 주세요."],
  nickname: ["A nickname needs 1 to 20 visible characters.", "별명은 눈에 보이는 글자로 1~20자여야 해요."],
  text: ["A message needs 1 to 500 characters.", "메시지는 1~500자로 써 주세요."],
  NOT_FOUND: ["That is no longer there.", "찾을 수 없어요. 이미 사라졌을 수 있어요."],
  NOT_HOST: ["Only the host can do that.", "대장만 할 수 있어요."],
  NOT_ALLOWED: ["That can't be done right now.", "지금은 할 수 없어요."],
  WRONG_GAME: ["That is for another game.", "다른 게임에서만 할 수 있어요."],
  WRONG_PHASE: ["The game has moved on, so that can't be done now.", "게임 단계가 바뀌어서 지금은 할 수 없어요."],
  LIMIT_REACHED: [
    "You have reached the limit. Delete an old one first.",
    "더 만들 수 없어요. 예전 것을 먼저 지워 주세요.",
  ],
  ROOM_FULL: ["All the seats are taken.", "자리가 모두 찼어요."],
  NICKNAME_TAKEN: [
    "Someone in the room has that nickname. Pick another.",
    "방에 같은 별명이 있어요. 다른 별명을 써 주세요.",
  ],
  ALREADY_SEATED: ["They are already in the room.", "이미 방에 들어와 있어요."],
  NO_PHOTO: ["Choose a photo first.", "사진을 먼저 골라 주세요."],
  UNSUPPORTED_PHOTO: [
    "That file can't be read as a photo. Try a JPEG, PNG, HEIC or TIFF.",
    "사진으로 읽을 수 없는 파일이에요. JPEG, PNG, HEIC, TIFF 사진을 골라 주세요.",
  ],
  PHOTO_TOO_LARGE: ["That photo is too large. Choose a smaller one.", "사진이 너무 커요. 더 작은 사진을 골라 주세요."],
  PHOTO_TOO_SMALL: [
    "The photo is too small or narrow for so many pieces. Use a larger one, or fewer pieces.",
    "이만큼 쪼개기에는 사진이 너무 작거나 좁아요. 더 큰 사진을 고르거나 조각 수를 줄여 주세요.",
  ],
  TIME_UP: ["The clock for that piece has run out.", "그 조각을 움직일 시간이 끝났어요."],
  PIECE_LOCKED: ["That piece is already in its place.", "이미 제자리에 놓인 조각이에요."],
  PAUSED: ["The game is paused.", "게임이 잠시 멈춰 있어요."],
};
const t = strings(reasons);

/**
 * Adds the words for a game's own refusals.
 * @param {typeof reasons} more
 */
export function addReasons(more) {
  Object.assign(reasons, more);
}

/**
 * Why something failed, in the player's language.
 * @param {unknown} error
 * @param {Record<string, string>} [wording] Texts that suit the occasion better, by code or reason.
 */
export function explain(error, wording = {}) {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t(navigator.onLine ? "INTERNAL" : "OFFLINE");
  }
  if (error.retryAfterMs) return t("retryAfter", { time: waitInWords(error.retryAfterMs) });
  const { reason } = error;
  const exact = reason && (wording[reason] ?? error.inWords ?? (reason in reasons && t(reason)));
  if (exact) return exact;
  const key = error.code === "INVALID_INPUT" && error.field && error.field in reasons ? error.field : error.code;
  // For a code that has no words here, the server's English is better than no reason.
  return wording[key] ?? (key in reasons ? t(key) : error.message);
}

/**
 * Rounded up, so that whoever waits that long is let in: to whole seconds, or past a minute to whole minutes.
 * @param {number} ms
 */
function waitInWords(ms) {
  return inWords(ms > 60_000 ? 60 * Math.ceil(ms / 60_000) : Math.ceil(ms / 1000));
}
