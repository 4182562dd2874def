// Balloons that rise over a child's finish, and burst at a touch.

import { element, h } from "../../core/dom.js";
import { oncePerScreen } from "../../core/router.js";
import { cue } from "../../ui/sound.js";

const BALLOONS = 14;

const skyOfScreen = oncePerScreen(() => element("div.confetti.jigsaw-balloons", { "aria-hidden": true }));

/** @param {boolean} withTune */
export function balloons(withTune) {
  const sky = skyOfScreen();
  if (sky.hasChildNodes()) return sky;
  sky.append(...Array.from({ length: BALLOONS }, (_, index) => balloon(index)));
  if (withTune) cue("hooray");
  return sky;
}

/** @param {number} index */
function balloon(index) {
  // These steps scatter the places and colours, with no two neighbours alike.
  const style = { left: `${(index * 31) % 82}%`, "--hue": index * 137, "--wait": `${index * 380}ms` };
  const burst = () => {
    if (made.classList.contains("burst")) return;
    made.classList.add("burst");
    cue("pop");
  };
  const made = element("div", { style, onpointerdown: burst }, h("span"));
  return made;
}
