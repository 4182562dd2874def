import { ApiError } from "../../../core/api.js";
import { h, render } from "../../../core/dom.js";
import { navigate } from "../../../core/router.js";
import { session } from "../../../core/session.js";
import { action, complain } from "../../../ui/action.js";
import { cropButton, cropPhoto } from "../../../ui/crop.js";
import { icon } from "../../../ui/icons.js";
import { languageButton, titledPage } from "../../../ui/page.js";
import { pictureButton, pictureFrom } from "../../../ui/picker/field.js";
import { Picker } from "../../../ui/picker/picker.js";
import { ensureName } from "../../../ui/signup.js";
import { t as common } from "../../../ui/strings.js";
import { BestTimes } from "../best.js";
import { countChoice, openOptions } from "./choices.js";
import { company } from "./company.js";
import { noteFits, openGift } from "./gift.js";
import { Preview } from "./preview.js";
import { t } from "./strings.js";

/** @import { Cut } from "./counts.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {{ sent: number, cancel: () => void }} Making */

// The server is not asked about every count that a slider passes.
const SETTLE_MS = 200;

/** A draft on the screen: first the picker, then the photo with its size and Start. */
export class Form {
  /** @type {{ cut: Cut | undefined } | undefined} The server's answer for the present choices. */
  #answer;
  /** @type {Making | undefined} */
  #making;
  /** @type {Picker | undefined} */
  #picker;
  #settling = 0;
  #draft;
  #page;
  #preview;
  #bestTimes;

  /**
   * @param {Draft} draft
   * @param {{ root: HTMLElement, signal: AbortSignal, back: string }} page
   */
  constructor(draft, page) {
    this.#draft = draft;
    this.#page = page;
    this.#preview = new Preview(page.signal);
    this.#bestTimes = session.viewer ? new BestTimes(this.#draw) : undefined;
    page.signal.addEventListener("abort", () => {
      this.#making?.cancel();
      clearTimeout(this.#settling);
      this.#settling = 0;
    });
  }

  open() {
    const { picture } = this.#draft;
    if (picture) return this.#showPicture(picture);
    const builtIn = h("button.quiet", { onclick: () => this.#showPicture("built-in") }, t("builtIn"));
    this.#picker = new Picker({ take: this.#take, signal: this.#page.signal, other: builtIn });
    this.#draw();
  }

  /** @type {import("../../../ui/picker/field.js").Take} */
  #take = async ([picked]) => this.#showPicture(await pictureFrom(picked));

  /** @param {Draft["picture"]} picture */
  #showPicture(picture) {
    const { root, signal } = this.#page;
    if (signal.aborted) return;
    this.#draft.picture = picture;
    this.#askForCut(0);
    this.#preview.show(this.#draft, undefined);
    this.#draw();
    if (!this.#picker) return;
    // The picker has gone, with the focus, and may have been scrolled far.
    this.#picker = undefined;
    scrollTo(0, 0);
    root.focus({ preventScroll: true });
  }

  /** @param {number} delayMs */
  #askForCut(delayMs) {
    clearTimeout(this.#settling);
    this.#answer = undefined;
    const asking = setTimeout(async () => {
      try {
        const cut = await this.#draft.cut();
        if (asking !== this.#settling) return;
        this.#answer = { cut };
        this.#preview.show(this.#draft, cut);
        this.#draw();
      } catch (error) {
        if (asking === this.#settling) complain(error);
      }
    }, delayMs);
    this.#settling = asking;
  }

  /** @type {import("./choices.js").Choose} */
  #choose = (changes) => {
    Object.assign(this.#draft, changes);
    if (changes.count || changes.shape) this.#askForCut(SETTLE_MS);
    this.#draw();
  };

  #start = async () => {
    const draft = this.#draft;
    if (!noteFits(draft)) return openGift(draft, this.#draw);
    if (!(await ensureName())) return;
    const wanted = new AbortController();
    const making = { sent: 1, cancel: () => wanted.abort() };
    const onProgress = (/** @type {number} */ sent) => {
      making.sent = sent;
      this.#draw();
    };
    this.#making = making;
    this.#draw();
    try {
      const id = await draft.create({ onProgress, signal: wanted.signal });
      if (!this.#page.signal.aborted) navigate(draft.gift ? `/gift/${id}` : `/jigsaw/${id}`, { replace: true });
    } catch (error) {
      // The earlier jigsaw has gone meanwhile. The next press makes this one without its people.
      if (error instanceof ApiError && error.field === "samePeopleAs") draft.company = undefined;
      throw error;
    } finally {
      this.#making = undefined;
      this.#draw();
    }
  };

  #draw = () => {
    const { root, signal, back } = this.#page;
    if (signal.aborted) return;
    const draft = this.#draft;
    const disabled = Boolean(this.#making);
    const setup = () =>
      h(
        "div.jigsaw-setup",
        null,
        h("fieldset.setup-picture", { disabled }, this.#picture()),
        h("fieldset", { disabled }, this.#choices()),
        h("div.setup-start", null, this.#startButton()),
      );
    render(
      root,
      titledPage(
        { title: t("title"), back, actions: languageButton() },
        draft.company && company(draft.company.others, "with"),
        draft.picture ? setup() : this.#picker?.element,
      ),
    );
  };

  #picture() {
    const { file, stored } = this.#draft;
    const crop = async () => file && (await cropPhoto(file)) && this.#showPicture(file);
    const unseen = stored ? !stored.thumbnailUrl && "stillMystery" : !file && "builtIn";
    return h(
      "div.felt",
      null,
      this.#preview.canvas,
      unseen && h("p", null, t(unseen)),
      h(
        "div.buttons.photo-buttons",
        null,
        pictureButton(this.#take, { changing: true }),
        file && cropButton(action(crop)),
      ),
    );
  }

  #choices() {
    const draft = this.#draft;
    const count = this.#answer?.cut?.count ?? draft.count;
    const giftButton = h(
      "button.gift-button",
      { class: { sunny: draft.gift }, onclick: () => openGift(draft, this.#draw) },
      icon("gift"),
      t(draft.gift ? "isGift" : "makeGift"),
    );
    return h(
      "div.card.stack",
      null,
      countChoice(draft, count, this.#bestTimes?.text({ size: count, rotation: draft.rotation }), this.#choose),
      h(
        "div.buttons",
        null,
        giftButton,
        h("button", { onclick: () => openOptions(draft, this.#choose) }, icon("sliders"), t("options")),
      ),
    );
  }

  #startButton() {
    if (this.#making) return progress(this.#making);
    if (this.#answer && !this.#answer.cut) return h("p.note", { role: "alert" }, t("tooSmall"));
    const { gift } = this.#draft;
    const onclick = action(this.#start, { NOT_FOUND: t("originGone") });
    return h("button.primary.big", { onclick }, icon(gift ? "gift" : "play"), t(gift ? "wrap" : "start"));
  }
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
