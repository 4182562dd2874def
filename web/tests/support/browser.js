import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium } from "playwright-core";
import { startServerAt } from "./server.js";
import { PATIENCE_MS } from "./wait.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Chromium resolves this name to loopback, but does not trust it as it does localhost. */
export const INSECURE_HOST = "family-pc.test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

const WHOLE_CHROMIUM = ["chromium", "chromium-browser"];
/** The headless shell takes less CPU. It has no notifications and no profiles. */
const LIGHTEST_CHROMIUM = ["chromium-headless-shell", ...WHOLE_CHROMIUM];

export const launchBrowser = (programs) => chromium.launch(launchOptions(programs));

export function launchOptions(programs = WHOLE_CHROMIUM) {
  const executablePath = programs
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert(executablePath, "The browser tests need chromium on PATH.");
  return {
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
  };
}

function recordAdditions() {
  window.added = [];
  // An element is added again when it is moved, as toasts are into a dialog.
  window.glimpsed = new Set();
  new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes])) {
      if (node instanceof Element) window.added.push(node, ...node.querySelectorAll("*"));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Waits for an element that shows so briefly that a slow machine could miss it. Each is seen only once. */
export function glimpse(page, selector, text = "") {
  const seen = ([selector, text]) => {
    const says = ({ textContent }) => (text.test ? text.test(textContent) : textContent.includes(text));
    const found = window.added.find((node) => !window.glimpsed.has(node) && node.matches(selector) && says(node));
    return Boolean(found && window.glimpsed.add(found));
  };
  return page.waitForFunction(seen, [selector, text], { polling: 50 });
}

/**
 * Gives a test file a server and a browser. `open(options)` is a page in a browser profile of its own,
 * which is closed after the test. A console error, or a request to another host, fails the test
 * unless it matches a pattern in `page.expectedErrors`.
 * Pages ask for reduced motion, since animation with no graphics card nearly doubles their CPU time.
 */
export const useGame = (...flags) => useGameIn(LIGHTEST_CHROMIUM, flags);

/** `useGame` for tests of gestures and of what moves, whose pages are animated. */
export const useAnimatedGame = (...flags) => useGameIn(LIGHTEST_CHROMIUM, flags, "no-preference");

/** `useGame` for tests of what only a whole browser has. */
export const useGameInWholeBrowser = (...flags) => useGameIn(WHOLE_CHROMIUM, flags);

/** `useGame` on a driven clock, which starts at `time`. `game.server.restart(time)` moves it. */
export const useGameAt = (time, ...flags) => useGameIn(LIGHTEST_CHROMIUM, flags, "reduce", time);

function useGameIn(programs, flags, reducedMotion = "reduce", time = undefined) {
  let browser;
  let opened = [];
  const game = {
    server: undefined,
    async open(options = DESKTOP) {
      const defaults = { baseURL: game.server.url, locale: "en-US", reducedMotion };
      const context = await browser.newContext({ ...defaults, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      await context.addInitScript(recordAdditions);
      const page = await context.newPage();
      const problems = [];
      const host = new URL(options.baseURL ?? game.server.url).host;
      page.expectedErrors = [];
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("pageerror", (error) => problems.push(error.stack));
      page.on("request", (request) => {
        const url = new URL(request.url());
        if (url.protocol.startsWith("http") && url.host !== host) problems.push(`request to ${url}`);
      });
      opened.push({ page, problems });
      return page;
    },
  };
  before(async () => {
    [game.server, browser] = await Promise.all([startServerAt(time, ...flags), launchBrowser(programs)]);
  });
  afterEach(async () => {
    const pages = opened;
    opened = [];
    const unexpected = pages.flatMap(({ page, problems }) =>
      problems.filter((problem) => !page.expectedErrors.some((pattern) => pattern.test(problem))),
    );
    await Promise.all(pages.map(({ page }) => page.context().close()));
    assert.deepEqual(unexpected, []);
  });
  after(async () => {
    await browser?.close();
    await game.server?.stop();
  });
  return game;
}

function finishAnimations() {
  const ending = document.getAnimations().filter((each) => each.effect.getTiming().iterations !== Infinity);
  for (const animation of ending) animation.finish();
}

/** What axe finds in the page's own colour scheme, and what it finds of contrast in the other. */
async function audit(page, name) {
  // Loading axe takes longer than running it, so a document loads it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const dark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  const [own, other] = dark ? ["dark", "light"] : ["light", "dark"];
  const found = [];
  for (const colorScheme of [own, other]) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(finishAnimations);
    if (process.env.JOGAK_SHOTS) {
      await page.screenshot({ path: join(process.env.JOGAK_SHOTS, colorScheme, `${name}.png`) });
    }
    const options = { resultTypes: ["violations"], ...(colorScheme === other && { runOnly: ["color-contrast"] }) };
    const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${id}, ${colorScheme}: ${node.html} ${node.failureSummary}`));
    }
  }
  await page.emulateMedia({ colorScheme: own });
  return found;
}

/**
 * Checks the present screen: axe finds nothing in light or dark, nothing is wider than the window, no text is
 * under 11 px, and every control is 44 px each way.
 * With JOGAK_SHOTS set to a folder, it also saves screenshots there.
 */
export async function checkScreen(page, name) {
  const found = await audit(page, name);
  const layout = await page.evaluate(() => {
    const small = [...document.querySelectorAll("button, a, input, select, textarea, summary")]
      .filter((control) => control.checkVisibility())
      .map((control) => control.closest("label") ?? control)
      .filter((control) => control.offsetWidth < 44 || control.offsetHeight < 44)
      .map((control) => `under 44 px: ${control.outerHTML}`);
    for (const each of document.body.querySelectorAll("*")) {
      const hasText = [...each.childNodes].some((node) => node instanceof Text && node.data.trim());
      const size = Number.parseFloat(getComputedStyle(each).fontSize);
      if (hasText && size < 11 && each.checkVisibility()) small.push(`${size} px text: ${each.outerHTML}`);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...small, `${scrollWidth} px wide in a ${clientWidth} px window`] : small;
  });
  assert.deepEqual([...found, ...layout], [], `on the screen "${name}"`);
}

/** How much the whole page asks of a reader, below the fold too: its visible words, and the controls that can be used. */
export function countScreen(page) {
  return page.evaluate(() => {
    const seen = (each) => each.checkVisibility() && !each.closest(".visually-hidden, .notices");
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const words = [];
    while (texts.nextNode()) {
      if (seen(texts.currentNode.parentElement)) words.push(...texts.currentNode.data.split(/\s+/));
    }
    const controls = [...document.querySelectorAll("button, a[href], input, select, textarea, summary")].filter(seen);
    return { words: words.filter((word) => /[\p{L}\p{N}]/u.test(word)).length, controls: controls.length };
  });
}

/** Signs a page in as a guest made by `server.guest`, through a sign-in link, and goes to `next`. */
export async function signInAs(page, guest, next = "/") {
  const { createSignInLink } = await guest.graphql("mutation { createSignInLink { link { code } } }");
  await page.goto(`/signin/${createSignInLink.link.code}?next=${encodeURIComponent(next)}`);
  await page.waitForURL((url) => url.pathname === next);
}

/** Whoever is signed in on a page, with the `graphql` of a guest made by `server.guest`. */
export function memberOn(page) {
  const graphql = async (query, variables) => {
    const { data, errors } = await (await page.request.post("/graphql", { data: { query, variables } })).json();
    assert.equal(errors, undefined);
    return data;
  };
  return { graphql };
}

/** `checkScreen` with the text half as large again, as a browser's setting makes it. */
export async function checkLargeText(page, name) {
  const setSize = (size) =>
    page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);
  await setSize("150%");
  await checkScreen(page, `${name}-large-text`);
  await setSize("");
}

/**
 * Waits until the browser has made a frame. `page.clock` turns `requestAnimationFrame` into a timer, which can fire
 * before that, but a new observer still gets its first report in a real frame.
 */
export function nextFrame(page) {
  return page.evaluate(async () => {
    const observer = await new Promise((done) => {
      new ResizeObserver((_, self) => done(self)).observe(document.documentElement);
    });
    observer.disconnect();
  });
}

/**
 * Waits until no shield of core/taps.js is left, or with `points` none that covers one of them.
 * A locator's click needs no such call, as it waits for whatever covers its element.
 */
export function settled(page, ...points) {
  return page.evaluate(async (points) => {
    const isInTheWay = (shield) => {
      const { left, top, right, bottom } = shield.getBoundingClientRect();
      return !points.length || points.some(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom);
    };
    for (;;) {
      const shield = [...document.querySelectorAll(".shields > *")].find(isInTheWay);
      if (!shield) return;
      await new Promise((done) => new MutationObserver(done).observe(shield.parentNode, { childList: true }));
    }
  }, points);
}

/**
 * The page's mouse or, on a touch screen, a real finger: `down(point)`, `move(point)`, `up()`, `tap(point)`.
 * Like a person, it does not press a place that has only just changed.
 */
export async function pointerOf(page) {
  if (!(await page.evaluate(() => navigator.maxTouchPoints))) {
    const move = ({ x, y }) => page.mouse.move(x, y);
    const down = async (point) => {
      await settled(page, point);
      await move(point);
      await page.mouse.down();
    };
    const tap = (point) => settled(page, point).then(() => page.mouse.click(point.x, point.y));
    return { down, move, up: () => page.mouse.up(), tap };
  }
  page.devtools ??= await page.context().newCDPSession(page);
  const touch = async (type, ...touchPoints) => {
    // The finger rests before it lifts. Otherwise it starts a fling, and Chromium spends the next tap on stopping that.
    if (type === "touchEnd" && page.lastTouch === "touchMove") await page.waitForTimeout(100);
    if (type === "touchStart") await settled(page, ...touchPoints);
    page.lastTouch = type;
    await page.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The page hears of a finger's movement only at its next frame.
    if (type === "touchMove") await nextFrame(page);
  };
  return {
    touch,
    down: (point) => touch("touchStart", point),
    move: (point) => touch("touchMove", point),
    up: () => touch("touchEnd"),
    tap: (point) => settled(page, point).then(() => page.touchscreen.tap(point.x, point.y)),
  };
}

/** A headless page is always in view, so it is told that it is not. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Stops a page's timers until the test moves them on. The page must have been loaded after `page.clock.install()`. */
export async function freezeClock(page) {
  // The clock can only be paused at a moment that is still to come when the request arrives.
  await page.clock.setFixedTime(Date.now());
  await page.clock.pauseAt(await page.evaluate(() => Date.now()));
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
