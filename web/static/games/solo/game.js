import { strings } from "../../core/i18n.js";

const t = strings({
  name: ["Solo puzzle", "솔로 퍼즐"],
  summary: ["Fill a grid of tiles against the clock.", "시간 안에 네모 조각으로 판을 채워요"],
  start: ["Play alone", "혼자 맞추기"],
});

/** @type {import("../types.js").Game} */
export const game = {
  routes: {
    "/solo": () => import("./screen.js"),
    "/solo/{id}": () => import("./screen.js"),
  },
  order: 3,
  offer: () => ({
    name: t("name"),
    summary: t("summary"),
    art: { lines: "M26 0v78M52 0v78M0 26h78M0 52h78", gap: "M52 52h26v26H52z" },
    label: t("start"),
    start: "/solo",
  }),
};
