import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";

/**
 * A TCP proxy on loopback in front of a test's server, for a line that fails as real ones do. Open a page with
 * its `url` as `baseURL`.
 */
export async function startProxy(server) {
  const { hostname, port } = new URL(server.url);
  const sockets = new Set();
  let refusing = false;
  let passes = { requests: true, answers: true };
  const relay = (from, to, way) => {
    sockets.add(from);
    from.on("data", (data) => passes[way] && to.write(data));
    from.on("error", () => {});
    from.on("close", () => {
      sockets.delete(from);
      to.end();
    });
  };
  const listener = createServer({ noDelay: true }, (client) => {
    if (refusing) return client.destroy();
    const upstream = connect({ host: hostname, port, noDelay: true });
    relay(client, upstream, "requests");
    relay(upstream, client, "answers");
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const closeAll = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    /** Closes every connection, and refuses new ones. */
    cut() {
      refusing = true;
      closeAll();
    },
    /** Leaves the connections open, and throws away the "requests", the "answers" or both. */
    lose(...ways) {
      for (const way of ways) passes[way] = false;
    },
    /** Connections that have lost bytes are of no more use, so they are closed. */
    mend() {
      closeAll();
      refusing = false;
      passes = { requests: true, answers: true };
    },
    stop() {
      closeAll();
      listener.close();
    },
  };
}

/**
 * An HTTP proxy on loopback that knows nothing of WebSockets: it passes a handshake on without `Upgrade` and
 * `Connection`. While `breaksSockets` is set, it closes a handshake's connection instead, as a poor line might.
 */
export async function startPlainProxy(server) {
  const listener = createHttpServer((asked, answer) => {
    const { upgrade, connection: _, ...headers } = asked.headers;
    if (upgrade) proxy.handshakes++;
    if (upgrade && proxy.breaksSockets) return asked.socket.destroy();
    const onward = request(server.url + asked.url, { method: asked.method, headers }, (response) =>
      response.pipe(answer.writeHead(response.statusCode, response.headers)),
    );
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    url: `http://127.0.0.1:${listener.address().port}`,
    handshakes: 0,
    breaksSockets: false,
    stop() {
      listener.closeAllConnections();
      listener.close();
    },
  };
  return proxy;
}
