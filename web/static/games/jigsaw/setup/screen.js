// The page on which a jigsaw is made. It loads nothing of the table.

import { element, h, render } from "../../../core/dom.js";
import { choosePhoto } from "../../../core/photo.js";
import { navigate, setTitle } from "../../../core/router.js";
import { session } from "../../../core/session.js";
import { action, complain } from "../../../ui/action.js";
import { cropButton, cropPhoto } from "../../../ui/crop.js";
import { icon } from "../../../ui/icons.js";
import { page } from "../../../ui/page.js";
import { ensureName, requireViewer } from "../../../ui/signup.js";
import { t as common } from "../../../ui/strings.js";
import { choices } from "./choices.js";
import { Draft } from "./draft.js";
import { drawPreview } from "./preview.js";
import { t } from "./strings.js";

/** @import { ScreenContext } from "../../../core/router.js" */
/** @import { Cut } from "./counts.js" */
/** @typedef {{ sent: number, cancel: () => void }} Making */

export const styles = ["room/room.css", "games/jigsaw/setup/setup.css"];

// The server is not asked about every count that a slider passes.
const SETTLE_MS = 200;

/** It outlives the screen when a change of language or a sign-in draws the same page afresh. */
let draft = new Draft();

/** @param {ScreenContext} context */
export function show({ root, signal }) {
  if (!session.server.guests && !requireViewer(root)) return;
  setTitle(t("title"));
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas.print", { role: "img" }));
  /** @type {{ cut: Cut | undefined } | undefined} The server's answer for the present choices. */
  let answer;
  /** @type {Making | undefined} */
  let making;
  let settling = 0;
  const { pathname } = location;
  signal.addEventListener("abort", () => {
    making?.cancel();
    clearTimeout(settling);
    settling = 0;
    if (location.pathname !== pathname) draft = new Draft();
  });

  const paint = () => {
    drawPreview(canvas, draft.photo, answer?.cut);
    const n = answer?.cut?.pieces.length;
    canvas.setAttribute("aria-label", n ? t("preview", { n }) : t("photo"));
  };
  const askForCut = (delayMs = 0) => {
    clearTimeout(settling);
    answer = undefined;
    if (!draft.picture) return;
    const asking = setTimeout(async () => {
      try {
        const cut = await draft.cut();
        if (asking !== settling) return;
        answer = { cut };
        paint();
        draw();
      } catch (error) {
        if (asking === settling) complain(error);
      }
    }, delayMs);
    settling = asking;
  };
  /** @param {Draft["picture"]} picture */
  const showPicture = (picture) => {
    if (signal.aborted) return;
    draft.picture = picture;
    askForCut();
    paint();
    draw();
  };
  /** @type {import("./choices.js").Choose} */
  const choose = (changes) => {
    Object.assign(draft, changes);
    if (changes.count || changes.shape) askForCut(SETTLE_MS);
    draw();
  };

  const start = async () => {
    if (!(await ensureName())) return;
    const wanted = new AbortController();
    const work = { sent: 1, cancel: () => wanted.abort() };
    const onProgress = (/** @type {number} */ sent) => {
      work.sent = sent;
      draw();
    };
    making = work;
    draw();
    try {
      const id = await draft.create(
        t("usualName", { name: session.viewer?.nickname ?? "" }),
        onProgress,
        wanted.signal,
      );
      if (!signal.aborted) navigate(`/jigsaw/${id}`, { replace: true });
    } finally {
      making = undefined;
      draw();
    }
  };

  const draw = () => {
    if (signal.aborted) return;
    const hopeless = answer && !answer.cut;
    const go = hopeless
      ? h("p.note", { role: "alert" }, t("tooSmall"))
      : h("button.primary.big", { onclick: action(start) }, icon("play"), t("start"));
    const count = answer?.cut?.count ?? draft.count;
    const disabled = Boolean(making);
    render(
      root,
      page(
        h("h1.setup-title", null, t("title")),
        h(
          "div.jigsaw-setup",
          null,
          h("fieldset.setup-picture", { disabled }, h("div.felt", null, picturePart(canvas, showPicture))),
          h("fieldset", { disabled }, h("div.card.stack", null, choices(draft, count, choose))),
          draft.picture && h("div.setup-start", null, making ? progress(making) : go),
        ),
      ),
    );
  };
  showPicture(draft.picture);
}

/**
 * @param {HTMLCanvasElement} preview
 * @param {(picture: Draft["picture"]) => void} showPicture
 */
function picturePart(preview, showPicture) {
  const { picture, photo } = draft;
  const pick = async (/** @type {HTMLInputElement} */ input) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would be no change.
    input.value = "";
    if (file) showPicture(await choosePhoto(file));
  };
  const field = h("input", { type: "file", accept: "image/*,.heic,.heif,.avif", onchange: action(pick) });
  const crop = async () => photo && (await cropPhoto(photo)) && showPicture(photo);
  return [
    picture ? preview : [icon("photo"), h("p", null, t("ask"))],
    picture && !photo?.visible && h("p", null, t(photo ? "unseen" : "builtIn")),
    h(
      "div.buttons",
      null,
      h(
        "label.button.file",
        { class: { sunny: !picture, big: !picture } },
        icon("photo"),
        t(photo ? "changePhoto" : "pickPhoto"),
        field,
      ),
      photo?.visible && cropButton(action(crop)),
      picture !== "built-in" &&
        !photo?.visible &&
        h("button", { onclick: () => showPicture("built-in") }, t("builtIn")),
    ),
  ];
}

/** @param {Making} making */
function progress({ sent, cancel }) {
  const sending = sent < 1;
  return h(
    "div.card.row",
    null,
    h("label.grow", null, t(sending ? "uploading" : "cutting"), h("progress", sending ? { key: 1, value: sent } : {})),
    h("button", { onclick: cancel }, common("cancel")),
  );
}
