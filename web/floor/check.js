// Fails when a script or style sheet in a folder uses a feature that a supported browser lacks.
//   node floor/check.js static

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { usesInCss } from "./css.js";
import { EXCEPTIONS } from "./exceptions.js";
import { usesInScripts } from "./js.js";
import { lackedBy } from "./support.js";

const [folder] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));

/** @param {string} extension */
function read(extension) {
  const chosen = paths.filter((path) => path.endsWith(extension));
  return new Map(chosen.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

const usesByFile = usesInScripts(read(".js"));
for (const [path, source] of read(".css")) usesByFile.set(path, usesInCss(source));

const faults = new Set();
for (const [path, uses] of usesByFile) {
  for (const { feature, line, prefix } of uses) {
    const lacking = lackedBy(feature, prefix);
    const excused = EXCEPTIONS.some((each) => each.feature.test(feature) && (!each.files || each.files.includes(path)));
    if (lacking.length && !excused)
      faults.add(`${join(folder, path)}:${line}: ${feature} is not in ${lacking.join(", ")}`);
  }
}
console.log(
  [...faults, `Checked ${usesByFile.size} files against the browser floor: ${faults.size} faults.`].join("\n"),
);
if (faults.size) {
  console.log("Write it another way, or guard it and say why in floor/exceptions.js.");
  process.exitCode = 1;
}
