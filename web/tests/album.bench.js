// Measures an album's grid at 20,000 photos, on a phone's screen: node web/tests/album.bench.js [PHOTOS]

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { datedJpeg } from "./support/album.js";
import { launchBrowser, PHONE, signInAs } from "./support/browser.js";
import { startServer } from "./support/server.js";

const PHOTOS = Number(process.argv[2] ?? 20_000);
const YEARS = 20;
const DAY_MS = 86_400_000;

/** Fills a folder with copies of one JPEG that differ in their dates and their last bytes. */
function writePhotos(folder, jpeg) {
  for (let number = 0; number < PHOTOS; number++) {
    const day = new Date(Date.UTC(2024, 11, 31) - (number / PHOTOS) * YEARS * 365 * DAY_MS).toISOString().slice(0, 10);
    writeFileSync(join(folder, `${number}.jpg`), Buffer.concat([datedJpeg(jpeg, day), Buffer.from(String(number))]));
  }
}

/** Runs in the page: scrolls by so much at each frame, and returns the most elements that the grid had. */
async function scrollFor([frames, step]) {
  let most = 0;
  for (let frame = 0; frame < frames; frame++) {
    scrollBy(0, step);
    await new Promise(requestAnimationFrame);
    most = Math.max(most, document.querySelectorAll(".album-grid *").length);
  }
  return most;
}

const folder = mkdtempSync(join(tmpdir(), "jogak-photos-"));
const browser = await launchBrowser();
const sample = await browser.newPage({ viewport: { width: 640, height: 480 } });
await sample.setContent('<body style="background: conic-gradient(teal, gold, tomato, teal)">');
writePhotos(folder, await sample.screenshot({ type: "jpeg" }));
const server = await startServer("--photos", folder);
try {
  const keeper = await server.guest("Mina");
  const joining = "mutation($code: String!) { joinAlbum(code: $code) { album { id } } }";
  const { id } = (await keeper.graphql(joining, { code: server.albumLink })).joinAlbum.album;
  const page = await browser.newPage({ ...PHONE, baseURL: server.url });
  page.setDefaultTimeout(600_000);
  await signInAs(page, keeper, `/albums/${id}`);
  await page.locator(".album-scan").waitFor();
  await page.locator(".album-scan").waitFor({ state: "detached" });

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () =>
    1000 * (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const results = {};
  let asked = { pages: 0, thumbnails: 0 };
  page.on("request", (request) => {
    if (request.url().includes("/images/")) asked.thumbnails++;
    if (request.postData()?.includes("$takenBy")) asked.pages++;
  });
  const filled = () =>
    !document.querySelector("div.album-cell") && [...document.images].every((image) => image.complete);
  const measure = async (name, frames, work) => {
    asked = { pages: 0, thumbnails: 0 };
    const before = await busyMs();
    const elements = await work();
    await page.waitForFunction(filled);
    const ms = (await busyMs()) - before;
    results[name] = {
      elements,
      ...asked,
      "CPU ms": Math.round(ms),
      "a frame": frames && Number((ms / frames).toFixed(1)),
    };
  };

  await measure("Scroll 40 px a frame", 600, () => page.evaluate(scrollFor, [600, 40]));
  await measure("Drag the bar through a third", 120, () => page.evaluate(scrollFor, [120, PHOTOS / 4]));
  await page.getByRole("button", { name: "Go to a month" }).tap();
  await page.getByRole("button", { name: "2006" }).tap();
  await measure("Jump 18 years back", 0, async () => {
    await page.getByRole("button", { name: "March 2006" }).tap();
    return page.evaluate(scrollFor, [1, 0]);
  });
  console.log(`${PHOTOS} photos over ${YEARS} years, at 360×640. CPU is that of the page's main thread.`);
  console.table(results);

  const times = [];
  for (let run = 0; run < 21; run++) {
    const start = performance.now();
    await keeper.graphql("query($id: ID!) { album(id: $id) { months { month photoCount } } }", { id });
    times.push(performance.now() - start);
  }
  console.log(`Album.months: ${Math.min(...times).toFixed(0)} ms, the quickest of ${times.length}`);
} finally {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
