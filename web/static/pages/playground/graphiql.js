// GraphiQL, from a CDN. No Go module that is kept up embeds one that speaks graphql-transport-ws.

import { element } from "../../core/dom.js";
import { carriedFrom } from "./examples.js";
import { SOCKET_URL } from "./requests.js";
import { t } from "./strings.js";

// playground.go lets the page load from this origin, and tests/playground.test.js checks the hashes.
const CDN = "https://cdn.jsdelivr.net/npm/";
const REACT = ["react@18.2.0/umd/react.production.min.js", "S0lp+k7zWUMk2ixteM6HZvu8L9Eh//OVrt+ZfbCpmgY="];
const REST = [
  ["react-dom@18.2.0/umd/react-dom.production.min.js", "IXWO0ITNDjfnNXIu5POVfqlgYoop36bDzhodR6LW5Pc="],
  ["graphiql@4.1.2/graphiql.min.js", "hnImuor1znlJkD/FOTL3jayfS/xsyNoP04abi8bFJWs="],
  ["graphiql@4.1.2/graphiql.min.css", "MEh+B2NdMSpj9kexQNN3QKc8UzMrCXW/Sx/phcpuyIU="],
];
/** A network with no way out may never refuse. React is 11 kB, so any that works brings it sooner. */
const FIRST_FILE_WITHIN_MS = 5000;

/** The scripts define React, ReactDOM and GraphiQL here. */
const globals = /** @type {any} */ (window);

/** @param {string[]} file Its path and its SHA-256. */
function load([path, hash]) {
  return new Promise((onload, onerror) => {
    const props = { integrity: `sha256-${hash}`, crossorigin: "anonymous", onload, onerror };
    // Scripts that are not async run in the order in which they were added.
    const tag = path.endsWith(".css")
      ? element("link", { ...props, rel: "stylesheet", href: CDN + path })
      : Object.assign(element("script", { ...props, src: CDN + path }), { async: false });
    document.head.append(tag);
  });
}

/** @returns {Promise<boolean>} Whether it came, and this browser could run it. */
export async function loadGraphiQL() {
  try {
    await Promise.race([load(REACT), new Promise((_, giveUp) => setTimeout(giveUp, FIRST_FILE_WITHIN_MS))]);
    await Promise.all(REST.map(load));
    return Boolean(globals.GraphiQL);
  } catch {
    return false;
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./examples.js").Example[]} examples Its tabs, until it has saved some of its own.
 */
export function showGraphiQL(root, examples) {
  const { React, ReactDOM, GraphiQL } = globals;
  const send = GraphiQL.createFetcher({
    url: "/graphql",
    subscriptionUrl: SOCKET_URL,
    enableIncrementalDelivery: false,
  });
  const carried = {};
  /** @type {(request: { variables?: object }, options: unknown) => Promise<unknown>} */
  const fetcher = async (request, options) => {
    const result = await send({ ...request, variables: { ...carried, ...request.variables } }, options);
    Object.assign(carried, carriedFrom(result));
    return result;
  };
  const comment = (/** @type {string} */ note) => note.replace(/(.{1,44})(?: |$)/g, "# $1\n");
  const defaultTabs = examples.map(({ name, text }) => ({ query: comment(t(name)) + text }));
  root.classList.add("whole-window");
  ReactDOM.createRoot(root).render(
    React.createElement(GraphiQL, { fetcher, defaultTabs, shouldPersistHeaders: true, inputValueDeprecation: true }),
  );
}
