// Draws the PNGs in static/app/ from the client's own SVGs, because home screens and messengers take no SVG.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../tests/support/browser.js";

const inStatic = (path) => fileURLToPath(new URL(`../static/${path}`, import.meta.url));
const svgUrl = (path) => `data:image/svg+xml;base64,${readFileSync(inStatic(path), "base64")}`;
const mark = svgUrl("icon.svg");
const scene = svgUrl("ui/scene.svg");

// A launcher may cut a maskable icon down to a circle of 80% of its width, which the mark stays inside.
const icon = `<image href="${mark}" x="20" y="20" width="60" height="60"/>`;

/** The scene as a print with one piece still to go in. It is in the middle, since some messengers crop to a square. */
const piece = "M276 0H400V125H352c14 38-42 38-28 0H276V76c-38 14-38-42 0-28z";
const picture = `<image href="${scene}" width="400" height="260"/>`;
const preview = `
  <clipPath id="piece"><path d="${piece}"/></clipPath>
  <g transform="translate(250 118) rotate(-2.5) scale(1.75)" stroke-linejoin="round">
    <rect x="-7" y="-7" width="414" height="274" rx="8" fill="#fff" stroke="#e6d3b8"/>
    ${picture}
    <path d="M138 0v48c38-14 38 42 0 28v104c-38-14-38 42 0 28v52M276 125v55c38-14 38 42 0 28v52
      M0 125h54c-14-38 42-38 28 0h194" fill="none" stroke="#fff" stroke-width="2"/>
    <path d="${piece}" fill="#31504d"/>
    <g transform="translate(42 -22) rotate(11 338 62)">
      <path d="${piece}" stroke="#fff" stroke-width="8"/>
      <g clip-path="url(#piece)">${picture}</g>
    </g>
  </g>
  <image href="${mark}" x="56" y="56" width="130" height="130"/>`;

const browser = await launchBrowser();
const page = await browser.newPage();
for (const [name, width, height, viewBox, content] of [
  ["icon-180", 180, 180, "0 0 100 100", icon],
  ["icon-192", 192, 192, "0 0 100 100", icon],
  ["icon-512", 512, 512, "0 0 100 100", icon],
  ["preview", 1200, 630, "0 0 1200 630", preview],
]) {
  await page.setViewportSize({ width, height });
  await page.setContent(
    `<body style="margin: 0; background: #fff6e8"><svg viewBox="${viewBox}" style="display: block">${content}</svg>`,
  );
  await page.screenshot({ path: inStatic(`app/${name}.png`) });
}
await browser.close();
