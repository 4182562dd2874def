// A push service on loopback, and a browser that subscribes to it in place of its maker's.

import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { until } from "./wait.js";

/** Checks an Authorization header as RFC 8292 says, and returns its key and claims. */
function readVapid(header) {
  const [, head, claims, signature, key] = header.match(/^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString("base64url"));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signer = { key: publicKey, dsaEncoding: "ieee-p1363" };
  assert(verify("sha256", Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, "base64url")));
  return { key, ...JSON.parse(Buffer.from(claims, "base64url")) };
}

/** Give the server `--push-origin` and its `origin`. It does not keep the test's process alive. */
export async function startPushService() {
  const devices = new Map();
  const site = createServer(async (request, response) => {
    devices.get(origin + request.url)?.posts.push({ headers: request.headers, body: await buffer(request) });
    response.writeHead(201).end();
  });
  await once(site.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://127.0.0.1:${site.address().port}`;

  function subscribe(serverKey) {
    const [privateKey, auth] = [createECDH("prime256v1"), randomBytes(16).toString("base64url")];
    const keys = { p256dh: privateKey.generateKeys("base64url"), auth };
    const endpoint = `${origin}/${randomUUID()}`;
    devices.set(endpoint, { serverKey, privateKey, auth, posts: [] });
    return { endpoint, keys, serverKey };
  }

  return {
    origin,
    /** Waits for the next post to an endpoint, checks its signature, and returns it decrypted. */
    async next(endpoint) {
      const { serverKey, privateKey, auth, posts } = devices.get(endpoint);
      const { headers, body } = await until(() => posts.shift(), "a push");
      const { key, aud, exp } = readVapid(headers.authorization);
      assert.deepEqual([key, aud], [serverKey, origin]);
      assert(exp > Date.now() / 1000 && exp < Date.now() / 1000 + 24 * 3600);
      return JSON.parse(ece.decrypt(body, { version: headers["content-encoding"], privateKey, authSecret: auth }));
    },
    /** Has a page's browser subscribe here. Its subscription is in `localStorage.subscription`. */
    async serve(page) {
      await page.context().exposeFunction("newSubscription", subscribe);
      await page.context().addInitScript(replacePushManager);
      return page;
    },
  };
}

function replacePushManager() {
  if (!window.PushManager) return;
  const getSubscription = async () => {
    if (!localStorage.subscription) return null;
    const { endpoint, keys, serverKey } = JSON.parse(localStorage.subscription);
    const bytes = atob(serverKey.replaceAll("-", "+").replaceAll("_", "/"));
    return {
      endpoint,
      options: { applicationServerKey: Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)).buffer },
      toJSON: () => ({ endpoint, keys }),
      unsubscribe: async () => delete localStorage.subscription,
    };
  };
  const subscribe = async ({ applicationServerKey }) => {
    if (window.pushServiceIsDown) throw new DOMException("Registration failed", "AbortError");
    localStorage.subscription ??= JSON.stringify(await window.newSubscription(applicationServerKey));
    return getSubscription();
  };
  Object.assign(PushManager.prototype, { getSubscription, subscribe });
}
