// The player's best time for each size of jigsaw.

import { gql, mutate, query, REFUSAL } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { strings, withCommas } from "../../core/i18n.js";
import { openBestTimes, t as shared } from "../../ui/best-times.js";
import { inDigits, secondsOf } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";

/** @typedef {{ size: number, rotation: boolean }} Kind Times are compared only within one. */

const BEST_TIMES = gql`query { jigsawBestTimes { size rotation timeMs } }`;
const CLEAR_BEST_TIMES = gql`mutation { clearJigsawBestTimes { ${REFUSAL} } }`;

const t = strings({
  upright: ["{n} pieces", "{n}조각"],
  turned: ["{n} pieces, turned", "{n}조각, 회전"],
});

/** @param {{ timeMs: number }} best */
function digits({ timeMs }) {
  return inDigits(secondsOf(timeMs));
}

/** The best times as they are when it is made. */
export class BestTimes {
  /** @type {(Kind & { timeMs: number })[]} Empty until they have come. */
  #all = [];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    // A jigsaw goes on without them.
    query(BEST_TIMES).then(
      ({ jigsawBestTimes }) => this.#take(jigsawBestTimes),
      () => {},
    );
  }

  /** @param {(Kind & { timeMs: number })[]} all */
  #take = (all) => {
    this.#all = all;
    this.#changed();
  };

  /** @param {Kind} kind */
  #of = ({ size, rotation }) => this.#all.find((best) => best.size === size && best.rotation === rotation);

  /**
   * "Your best: 3:05", if there is one.
   * @param {Kind} kind
   */
  text(kind) {
    const best = this.#of(kind);
    return best && shared("best", { time: digits(best) });
  }

  /**
   * How a jigsaw that the player did alone compares, as a button that opens the list.
   * @param {Kind & { playedMs: number }} jigsaw
   */
  verdict(jigsaw) {
    const best = this.#of(jigsaw);
    // A quicker jigsaw than the best did not count, or its time has been cleared.
    if (!best || best.timeMs > jigsaw.playedMs) return undefined;
    const isNew = best.timeMs === jigsaw.playedMs;
    const text = isNew ? shared("newBest") : this.text(jigsaw);
    return h("button.quiet.jigsaw-best", { class: { new: isNew }, onclick: this.#list }, icon("star"), text);
  }

  #list = () => {
    const times = this.#all.map((best) => ({
      size: t(best.rotation ? "turned" : "upright", { n: withCommas(best.size) }),
      time: digits(best),
    }));
    openBestTimes(times, () => mutate(CLEAR_BEST_TIMES, {}).then(() => this.#take([])));
  };
}
