import { cue } from "../../ui/sound.js";
import { announce } from "../../ui/toast.js";
import { timeInWords } from "./best.js";
import { t } from "./strings.js";

/** @import { SoloGame, SoloStore } from "./store.js" */

/** @param {SoloGame} game */
export function timeTaken({ limitSeconds, remainingMs, untimed }) {
  return untimed ? "" : t("took", { time: timeInWords(limitSeconds * 1000 - remainingMs) });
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
      announce(t(game.untimed ? "shuffledUntimed" : "shuffled"));
      cue("step");
    } else if (game.status !== before.status) {
      const won = `${t("WON")} ${timeTaken(game)}`;
      const resumed = t(game.untimed ? "resumedUntimed" : "resumed");
      announce({ PLAYING: resumed, PAUSED: t("paused"), WON: won, LOST: t("LOST") }[game.status]);
      if (store.over) cue(game.status === "WON" ? "finish" : "refused");
    }
    before = game;
  });
}
