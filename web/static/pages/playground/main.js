import { gql, query } from "../../core/api.js";
import { showEditor } from "./editor.js";
import { examplesFor } from "./examples.js";

// A failure is ignored here, because running the first example shows it in full.
query(gql`{ viewer { id } }`)
  .catch(() => ({ viewer: null }))
  .then(({ viewer }) => {
    showEditor(/** @type {HTMLElement} */ (document.getElementById("playground")), examplesFor(Boolean(viewer)));
  });
