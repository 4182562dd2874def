// The playground is GraphiQL where that can be loaded and fits, and otherwise a plain editor.

import { gql, query } from "../../core/api.js";
import { h, render } from "../../core/dom.js";
import { language } from "../../core/i18n.js";
import { showEditor } from "./editor.js";
import { examplesFor } from "./examples.js";
import { loadGraphiQL, showGraphiQL } from "./graphiql.js";
import { t } from "./strings.js";

/** GraphiQL's panes are side by side at any width. */
const GRAPHIQL_MIN_WIDTH = 700;

async function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("playground"));
  const wanted = new URLSearchParams(location.search).get("editor");
  const tryGraphiQL = wanted ? wanted !== "plain" : innerWidth >= GRAPHIQL_MIN_WIDTH;
  document.documentElement.lang = language();
  if (tryGraphiQL) {
    render(root, h("p.waiting", null, t("loading"), " ", h("a", { href: "?editor=plain" }, t("usePlain"))));
  }

  // If the server is in trouble, the first example to be run will say how.
  const session = query(gql`{ viewer { id } }`).catch(() => ({ viewer: null }));
  const loaded = tryGraphiQL && (await loadGraphiQL());
  const examples = examplesFor(Boolean((await session).viewer));
  render(root);
  if (loaded) showGraphiQL(root, examples);
  else await showEditor(root, examples, { graphiQLFailed: tryGraphiQL });
}

start();
