import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { session } from "../../core/session.js";

const t = strings({
  name: ["Party game", "파티 게임"],
  summary: ["2 to 12 take turns, each with a hidden hand.", "2~12명이 조각을 나눠 갖고 차례대로 겨뤄요"],
  host: ["Host a game", "대장으로 시작"],
  create: ["Make a room", "새 방 만들기"],
  LOBBY: ["Waiting", "대기 중"],
  CUT: ["Starting", "시작 준비 중"],
  DEALT: ["Starting", "시작 준비 중"],
  PLAYING: ["Playing", "게임 중"],
  FINISHED: ["Finished", "완성"],
  invited: ["{name} is asking you to a puzzle", "{name} 님이 같이 퍼즐 하재요"],
  full: ["All 12 seats are taken.", "열두 자리가 모두 찼어요."],
  started: [
    "This game has started. Come in to watch and chat, and play from the next round.",
    "게임이 이미 시작됐어요. 들어와서 구경하고 이야기하다가 다음 판부터 함께해요.",
  ],
  photoTakenBack: ["The game returns to its lobby.", "파티 게임은 대기실로 돌아가요."],
});

/** @type {import("../types.js").Game} */
export const game = {
  routes: {
    "/room/{id}": () => import("./screen.js"),
  },
  order: 2,
  offer: () => ({
    name: t("name"),
    summary: t("summary"),
    art: { lines: "M0 24h50M20 24v54M50 0v78M20 60h30M50 50h28", gap: "M50 0h28v30H50zM0 54h20v24H0z" },
    label: t(session.viewer ? "create" : "host"),
    start: async () => (await import("./start.js")).createRoom(),
  }),
  startWith: async (picture) => (await import("./start.js")).createRoom(picture),
  rooms: {
    path: (id) => `/room/${id}`,
    icon: "cards",
    card: ({ title, phase }) => ({ title, state: h("span.tag", { class: { good: phase === "PLAYING" } }, t(phase)) }),
    doorstep: ({ hostNickname, phase }) => ({
      invited: t("invited", { name: hostNickname }),
      full: t("full"),
      note: phase === "LOBBY" ? undefined : t("started"),
    }),
    photoTakenBack: () => t("photoTakenBack"),
    tv: () => import("./tv/view.js"),
  },
};
