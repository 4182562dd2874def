import { gql, query } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";

const LATEST = gql`query { soloGames { nodes { id status rows columns expiresAt photo { thumbnailUrl } } } }`;

const t = strings({
  tiles: ["{n|tile|tiles}", "{n}조각"],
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
  startWith: async (picture, sending) => (await import("./start.js")).startWith(picture, sending),
  roomless: async () => (await query(LATEST)).soloGames.nodes.map(listed),
};

/**
 * @param {{
 *   id: string, status: string, rows: number, columns: number, expiresAt: string,
 *   photo: { thumbnailUrl: string | null },
 * }} solo
 * @returns {import("../types.js").RoomlessGame}
 */
function listed({ id, status, rows, columns, expiresAt, photo }) {
  const won = status === "WON";
  const state = h("span.muted", null, t("tiles", { n: rows * columns }));
  const over = won || status === "LOST";
  return { path: `/solo/${id}`, title: t("name"), state, thumbnailUrl: photo.thumbnailUrl, expiresAt, over, won };
}
