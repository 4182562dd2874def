// Makes up for what real pointers do. A palm rests on the glass beside a pen, and the page sometimes misses a
// release. Either ends in a "pointercancel", so the table, the lid and the drawer need know nothing of them.

/** A hand is still on the glass for a moment after its pen has left it. */
const PEN_NEAR_MS = 500;

/**
 * Watches every pointer in the window, before any element hears of it.
 * @param {AbortSignal} signal
 */
export function watchContacts(signal) {
  /** @type {Map<number, PointerEvent>} The "pointerdown" of each pointer that is down. */
  const pressed = new Map();
  /** @type {Set<number>} */
  const palms = new Set();
  let penSeenAt = -Infinity;
  const ofType = (/** @type {string} */ type) => [...pressed.values()].filter((down) => down.pointerType === type);

  /** @param {PointerEvent} down */
  function cancel({ pointerId, pointerType, target }) {
    pressed.delete(pointerId);
    target?.dispatchEvent(new PointerEvent("pointercancel", { pointerId, pointerType, bubbles: true }));
  }

  /** @param {PointerEvent} event */
  function noticePen(event) {
    penSeenAt = event.timeStamp;
    for (const touch of ofType("touch")) {
      cancel(touch);
      palms.add(touch.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const { pointerId, pointerType } = event;
    // The primary pointer is the first of its type to come down, so any other of that type has already gone up.
    if (event.isPrimary) ofType(pointerType).forEach(cancel);
    const penIsNear = ofType("pen").length > 0 || event.timeStamp - penSeenAt < PEN_NEAR_MS;
    palms.delete(pointerId);
    if (pointerType === "touch" && penIsNear) palms.add(pointerId);
    else pressed.set(pointerId, event);
  }

  /** @param {PointerEvent} event */
  function move({ pointerId, buttons }) {
    const down = pressed.get(pointerId);
    if (down?.buttons && !buttons && down.pointerType !== "touch") cancel(down);
  }

  /** @param {PointerEvent} event */
  function up({ pointerId }) {
    pressed.delete(pointerId);
  }

  for (const [type, follow] of Object.entries({
    pointerdown: down,
    pointermove: move,
    pointerup: up,
    pointercancel: up,
  })) {
    /** @param {PointerEvent} event */
    const listener = (event) => {
      if (event.pointerType === "pen") noticePen(event);
      follow(event);
      if (event.pointerType !== "touch" || !palms.has(event.pointerId)) return;
      event.stopImmediatePropagation();
      if (follow === up) palms.delete(event.pointerId);
      if (type === "pointerup") ignoreClick();
    };
    addEventListener(type, /** @type {EventListener} */ (listener), { capture: true, signal });
  }
  addEventListener("blur", () => [...pressed.values()].forEach(cancel), { signal });
}

/** Keeps the click that may follow the present "pointerup" from pressing anything. */
export function ignoreClick() {
  const passed = new AbortController();
  const options = { capture: true, signal: passed.signal };
  /** @param {Event} event */
  const ignore = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, options);
  for (const type of ["click", "pointerdown", "pointerup", "keydown"])
    addEventListener(type, () => passed.abort(), options);
}
