// A community's site on loopback, which shows Jogak in an iframe as docs/platform.md says to.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const [, ALLOW] = readFileSync(new URL("../../../docs/platform.md", import.meta.url), "utf8").match(/allow="(.*?)"/);

/** The address of the page at `origin` that frames `url`. */
export const framing = (origin, url) => `${origin}/?frame=${encodeURIComponent(url)}`;

/** `originAt(host)` is the site's origin under one of this computer's names. */
export async function startCommunity() {
  const site = createServer((request, response) => {
    const source = new URL(request.url, "http://site").searchParams.get("frame");
    response.setHeader("Content-Type", "text/html");
    response.end(`<meta name="viewport" content="width=device-width"><body style="margin: 0">
      <iframe src="${source}" allow="${ALLOW}" style="border: 0; width: 100vw; height: 98vh"></iframe>`);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  return { originAt: (host) => `http://${host}:${site.address().port}`, close: () => site.close() };
}
