import { h } from "../../core/dom.js";
import { action } from "../../ui/action.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { findLoose, gatherSelected, giveHint } from "./aids.js";
import { CLOTHS, clothColour } from "./draw/cloth.js";
import { TIDY_TABLE } from "./operations.js";
import { t } from "./strings.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Cloth } from "./draw/cloth.js" */
/** @import { Play } from "./play.js" */

/**
 * @param {IconName} name
 * @param {string} label
 * @param {(event: Event) => unknown} onclick
 * @param {import("../../core/dom.js").Props} [props]
 */
function tool(name, label, onclick, props) {
  return h("button", { onclick, ...props }, icon(name), h("span", null, label));
}

/**
 * The tools that a narrow screen has only under "More".
 * @param {Play} play
 * @param {() => void} [first] Runs before each.
 */
function rarerTools(play, first) {
  const { marks, store } = play;
  const tidy = async () => {
    const question = { title: t("tidyAsk"), text: t("tidyText"), confirm: t("tidy") };
    if (await confirmDialog(question)) await store.send(TIDY_TABLE);
  };
  const then = (/** @type {() => unknown} */ work) => () => {
    first?.();
    return work();
  };
  const props = { class: { rare: true } };
  const select = () => marks.set({ selecting: !marks.selecting });
  return [
    tool("select", t("select"), then(select), { ...props, "aria-pressed": marks.selecting }),
    tool(
      "search",
      t("findLoose"),
      then(() => findLoose(play)),
      props,
    ),
    tool("tidy", t("tidy"), action(then(tidy)), props),
  ];
}

/** @param {Play} play */
export function toolbar(play) {
  const { settings } = play;
  const toggle = (/** @type {IconName} */ name, /** @type {"drawer" | "edgesOnly" | "lid"} */ setting) =>
    tool(name, t(setting), () => play.change({ [setting]: !settings[setting] }), { "aria-pressed": settings[setting] });
  return h(
    "div.jigsaw-tools",
    { role: "group", "aria-label": t("tools") },
    toggle("drawer", "drawer"),
    toggle("edge", "edgesOnly"),
    !play.store.mystery && toggle("photo", "lid"),
    tool("bulb", t("hint"), () => giveHint(play)),
    rarerTools(play),
    tool("fit", t("fit"), () => play.fit()),
    tool("sliders", t("more"), () => openMore(play)),
  );
}

/** @param {Play} play */
export function zoomButtons(play) {
  return h(
    "div.jigsaw-zoom",
    null,
    iconButton("plus", t("zoomIn"), () => play.zoom(1)),
    iconButton("minus", t("zoomOut"), () => play.zoom(-1)),
  );
}

/** @param {Play} play */
export function selectionBar(play) {
  const { marks } = play;
  const n = marks.selected.length;
  if (!n && !marks.selecting) return null;
  return h(
    "div.jigsaw-selection",
    null,
    h("b", null, n ? t("selected", { n }) : t("selectHow")),
    n > 1 && h("button.sunny", { onclick: () => gatherSelected(play) }, t("gather")),
    iconButton("close", t("deselect"), () => marks.clear()),
  );
}

/** @param {Play} play */
function openMore(play) {
  const { settings, scene, store } = play;
  const check = (/** @type {"ghost" | "byColour"} */ setting) => {
    const onchange = () => play.change({ [setting]: !settings[setting] });
    return h("label.check", null, h("input", { type: "checkbox", checked: settings[setting], onchange }), t(setting));
  };
  const swatch = (/** @type {Cloth} */ cloth) =>
    h(
      "label",
      { title: t(cloth) },
      h("input", {
        type: "radio",
        name: "cloth",
        "aria-label": t(cloth),
        checked: cloth === scene.look.cloth,
        onchange: () => play.change({ cloth }),
      }),
      h("span", { style: { background: clothColour(cloth) } }),
    );
  const cloths = /** @type {Cloth[]} */ (Object.keys(CLOTHS));
  store.dialog(t("more"), ({ close }) => [
    h(
      "div.menu",
      null,
      rarerTools(play, close),
      tool("help", t("help"), () => openHelp(store)),
    ),
    h("div", null, check("byColour"), !store.mystery && check("ghost")),
    h("fieldset.choice.jigsaw-cloths", null, h("legend", null, t("cloth")), h("div", null, cloths.map(swatch))),
  ]);
}

/** @param {import("./store.js").JigsawStore} store */
export function openHelp({ rotation, mystery }) {
  const topics = /** @type {const} */ (["helpSnap", "helpTouch", "helpMouse", "helpTurn", "helpKeys", "helpLid"]);
  const items = topics
    .filter((topic) => (rotation || topic !== "helpTurn") && !(mystery && topic === "helpLid"))
    .map((topic) => h("li", null, t(topic)));
  openDialog(t("help"), () => h("ol.stack.rules", { tabindex: 0 }, items));
}
