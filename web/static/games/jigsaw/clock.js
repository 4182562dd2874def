// The clock on the table. It is text over the canvas, so it draws no frames, and a timer's role keeps screen readers quiet.

import { serverNow } from "../../core/clock.js";
import { element, h, render } from "../../core/dom.js";
import { strings } from "../../core/i18n.js";
import { inDigits, secondsOf } from "../../ui/duration.js";
import { icon } from "../../ui/icons.js";
import { BestTimes } from "./best.js";
import { timePlayed } from "./state/time.js";
import { switching } from "./tools/tool.js";

const t = strings({
  show: ["Show a clock", "시계 보기"],
  played: ["Time played", "걸린 시간"],
  paused: ["Time played, paused", "걸린 시간, 멈춤"],
  help: [
    "The clock leaves out every pause of over 5 minutes, and starts again with the next move. Your best time for each size is kept, from the jigsaws that you do alone.",
    "5분 넘게 쉰 시간은 시계에서 빠지고, 조각을 옮기면 시계가 다시 가요. 혼자 맞춘 직소는 크기별로 최고 기록이 남아요.",
  ],
});

/** @type {import("./tools/tool.js").Tool} */
export const showClock = { label: () => t("show"), place: "option", help: () => t("help"), ...switching("clock") };

export class Clock {
  #element = element("div.jigsaw-clock", { role: "timer" });
  /** @type {BestTimes | undefined} They are read when the clock is first shown. */
  #bestTimes;
  #ticking = 0;
  #store;

  /** @param {import("./store.js").JigsawStore} store */
  constructor(store) {
    this.#store = store;
  }

  /** Call it at every change of the table. It then runs for as long as it is in the page. */
  view() {
    this.#bestTimes ??= new BestTimes(this.#tick);
    this.#tick();
    return this.#element;
  }

  #tick = () => {
    const { live, moves, room, rotation } = this.#store;
    const waitingAges = moves.waiting.map(({ madeAt }) => Math.max(0, Date.now() - madeAt));
    const { ms, running } = room.result
      ? { ms: room.playedMs, running: false }
      : timePlayed(live, serverNow(), waitingAges);
    const best = this.#bestTimes?.text({ size: room.size, rotation });
    this.#element.setAttribute("aria-label", t(running ? "played" : "paused"));
    render(this.#element, h("b", null, icon(running ? "clock" : "pause"), inDigits(secondsOf(ms))), best);
    clearTimeout(this.#ticking);
    // Seconds are rounded, so the digits change at each half.
    const untilChangeMs = 1000 - ((ms + 500) % 1000);
    if (running) this.#ticking = setTimeout(() => this.#element.isConnected && this.#tick(), untilChangeMs);
  };
}
