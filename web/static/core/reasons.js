// The words for the API's `ErrorReason`s. They are loaded when a refusal has one, so every screen has them.
// A game keeps the words for its own, and ui/errors.js has those that are needed with no wait.

import { strings } from "./i18n.js";

/** @type {Record<string, [string, string]>} */
const reasons = {
  PLATFORM_MEMBER: [
    "That is only for guests. You can always sign in with your account.",
    "손님만 쓰는 기능이에요. 내 계정으로는 언제든 로그인할 수 있어요.",
  ],
  NO_GUESTS: [
    "This server no longer takes guests. Reload the page, and sign in with your account.",
    "이제 손님은 받지 않는 서버예요. 화면을 새로 고친 뒤 내 계정으로 로그인해 주세요.",
  ],
  WRONG_RECOVERY_CODE: [
    "This recovery code is wrong, or a newer one has replaced it. Check it, or ask a host to pass your seat on.",
    "복구 코드가 틀렸거나, 새로 만든 코드로 바뀌었어요. 다시 확인하거나, 대장에게 자리를 넘겨 달라고 하세요.",
  ],
  NOT_ANOTHER_PERSON: ["Choose another person for that.", "나 말고 다른 사람을 골라 주세요."],
  ONLY_YOURSELF: ["Only they can choose that. Ask them.", "본인만 정할 수 있어요. 직접 물어봐 주세요."],
  LINK_FOR_ANOTHER: [
    "You are in already. Open this link on the device that needs it.",
    "나는 이미 들어와 있어요. 이 링크는 자리가 필요한 기기에서 열어 주세요.",
  ],
  INVITATION_ACCEPTED: [
    "This invitation has already been accepted. To come in again, it takes a new one or the room's link.",
    "이미 수락한 초대예요. 다시 들어가려면 새 초대나 방 링크가 필요해요.",
  ],
  INVITATION_DECLINED: [
    "This invitation was declined. To come in after all, it takes a new one or the room's link.",
    "이미 거절한 초대예요. 그래도 들어가려면 새 초대나 방 링크가 필요해요.",
  ],
  INVITATION_REVOKED: [
    "This invitation was withdrawn. To come in, it takes a new one or the room's link.",
    "취소된 초대예요. 들어가려면 새 초대나 방 링크가 필요해요.",
  ],
  INVITEE_BARRED: [
    "They are barred from this room. Let them back in first, under “Who can come in”.",
    "이 방에 들어오지 못하게 막은 사람이에요. ‘입장 관리’에서 먼저 풀어 주세요.",
  ],

  NOT_OWNER: [
    "Only its owner can delete this. You can leave it instead.",
    "주인만 삭제할 수 있어요. 대신 방에서 나갈 수 있어요.",
  ],
  OWNERS_SEAT: [
    "They made this puzzle, so only they can give up their seat.",
    "이 퍼즐을 만든 사람이라, 본인만 자리를 내놓을 수 있어요.",
  ],
  PLAYER_ONLINE: [
    "They are online, so the seat stays with them. Close the room on their old device first.",
    "지금 접속해 있어서 자리를 넘길 수 없어요. 쓰던 기기에서 먼저 방을 닫아 주세요.",
  ],
  HOST_NOT_GONE: [
    "The host has not been gone for long enough. Try again later.",
    "대장이 자리를 비운 지 얼마 안 됐어요. 나중에 다시 해 보세요.",
  ],
  CANNOT_HOST: [
    "They aren't playing just now, so they can't be the host. Choose somebody who is.",
    "지금 함께하고 있지 않아서 대장을 맡을 수 없어요. 다른 사람을 골라 주세요.",
  ],
  HOST_CANNOT_HIDE: [
    "You are this room's host, so you can't hide it. Make somebody else the host first.",
    "내가 대장인 방은 숨길 수 없어요. 먼저 대장을 넘겨주세요.",
  ],
  AWAY: ["You are sitting out. Join in again first.", "지금은 쉬는 중이에요. 먼저 다시 참여해 주세요."],
  LATECOMER: [
    "You are watching this round. You can do that from the next one.",
    "이번 판은 구경하는 중이에요. 다음 판부터 할 수 있어요.",
  ],
  NOT_YOUR_PHOTO: [
    "Only whoever added the photo can do that. Ask them.",
    "사진을 넣은 사람만 할 수 있어요. 부탁해 보세요.",
  ],
  PICTURE_COVERED: [
    "The picture is hidden while a round is on. Try again at the finish.",
    "판이 진행되는 동안에는 그림이 가려져 있어요. 완성한 뒤에 다시 해 보세요.",
  ],
  ROUND_NOT_COMPLETED: ["Only a finished picture can be kept. Finish one first.", "완성한 그림만 보관할 수 있어요."],
  NOT_YOUR_ROUND: [
    "Only those who played that round can keep its picture. Ask one of them to send it.",
    "그 판을 함께한 사람만 보관할 수 있어요. 그림을 보내 달라고 부탁해 보세요.",
  ],

  NOT_KEEPER: [
    "Only a keeper of the album can do that. Ask one.",
    "앨범 관리자만 할 수 있어요. 관리자에게 부탁해 보세요.",
  ],
  LAST_KEEPER: [
    "An album needs a keeper. Name another one first.",
    "관리자는 한 명 이상 있어야 해요. 먼저 다른 관리자를 정해 주세요.",
  ],
  LAST_MEMBER: [
    "You are the last one in the album, so its photos would be lost. Delete the album instead.",
    "앨범에 나만 남아서 나가면 사진이 사라져요. 대신 앨범을 지워 주세요.",
  ],
  DAY_BEGUN: [
    "Somebody has begun today's puzzle, so its photo stays. Tomorrow has a new one.",
    "이미 맞추기 시작한 사람이 있어서 바꿀 수 없어요. 내일은 새 사진이 나와요.",
  ],
  NO_OTHER_PHOTO: [
    "The album has no other photo. Add some first.",
    "앨범에 다른 사진이 없어요. 먼저 사진을 넣어 주세요.",
  ],

  TOO_MANY_ROOMS: [
    "You have too many puzzles under way. Finish one, or delete or hide one in the first screen's menu.",
    "하고 있는 퍼즐이 너무 많아요. 하나를 완성하거나, 첫 화면의 메뉴에서 삭제하거나 숨겨 주세요.",
  ],
  TOO_MANY_FINISHED: [
    "You have too many finished puzzles. Delete or hide one in the first screen's menu.",
    "완성한 퍼즐이 너무 많아요. 첫 화면의 메뉴에서 하나를 삭제하거나 숨겨 주세요.",
  ],
  TOO_MANY_KEEPSAKES: [
    "You have too many keepsakes. Delete one first.",
    "보관한 그림이 너무 많아요. 하나를 먼저 삭제해 주세요.",
  ],
  GIVER_HAS_TOO_MANY_KEEPSAKES: [
    "Whoever gave the photo has too many keepsakes. Ask them to delete one.",
    "사진을 낸 사람이 보관한 그림이 너무 많아요. 하나를 삭제해 달라고 부탁해 주세요.",
  ],
  TOO_MANY_BLOCKS: [
    "You have blocked too many people. Unblock somebody first.",
    "더 차단할 수 없어요. 먼저 차단을 풀어 주세요.",
  ],
  TOO_MANY_BARS: ["Too many people are barred. Let one back in first.", "더 막을 수 없어요. 먼저 한 명을 풀어 주세요."],
  ROOM_LOG_FULL: [
    "This room has stored all the moves and messages that it can. Make a new one.",
    "이 방에는 더 기록할 자리가 없어요. 새 방을 만들어 주세요.",
  ],
  TOO_MANY_ALBUMS: [
    "You are in as many albums as one person can be. Leave or delete one first.",
    "내 앨범이 너무 많아요. 다른 앨범에서 나가거나 앨범을 지워 주세요.",
  ],
  TOO_MANY_MEMBERS: [
    "The album has as many people as it can. Ask a keeper to make space.",
    "앨범에 자리가 없어요. 관리자에게 자리를 만들어 달라고 하세요.",
  ],
  TOO_MANY_PHOTOS: [
    "The album is full. Remove some photos, or make another album.",
    "앨범이 가득 찼어요. 사진을 빼거나 새 앨범을 만들어 주세요.",
  ],
  TOO_MANY_AT_ONCE: ["That is too many at once. Send fewer.", "한 번에 보내기에는 너무 많아요. 나눠서 보내 주세요."],
};
const t = strings(reasons);

/** @param {string} reason */
export function reasonInWords(reason) {
  return reason in reasons ? t(reason) : undefined;
}
