import { inWords } from "../game/duration.js";
import { cue } from "../ui/sound.js";
import { announce } from "../ui/toast.js";
import { t } from "./strings.js";

/** @import { SoloGame, SoloStore } from "./store.js" */

/** @param {SoloGame} game */
export function timeTaken({ limitSeconds, remainingMs }) {
  return t("took", { time: inWords(Math.max(1, limitSeconds - Math.ceil(remainingMs / 1000))) });
}

/**
 * Tells by sound and screen reader what the server has made of the game.
 * @param {SoloStore} store
 */
export function tellNews(store) {
  let before = store.game;
  store.addEventListener("change", () => {
    const { game } = store;
    if (game.tiles[0].id !== before.tiles[0].id) {
      announce(t("shuffled"));
      cue("step");
    } else if (game.status !== before.status) {
      const won = `${t("WON")} ${timeTaken(game)}`;
      announce({ PLAYING: t("resumed"), PAUSED: t("paused"), WON: won, LOST: t("LOST") }[game.status]);
      if (store.over) cue(game.status === "WON" ? "finish" : "refused");
    }
    before = game;
  });
}
