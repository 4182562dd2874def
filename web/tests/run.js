// Builds the server once, then runs the named test files, or all, two at a time: each drives several browsers.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { binary } from "./support/server.js";

// In a run of all files, this many that fail get one more try.
const MOST_RERUNS = 3;

const folder = fileURLToPath(new URL(".", import.meta.url));
const all = readdirSync(folder)
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => folder + name);
const named = process.argv.slice(2);

/** Returns the files that had a failure, or throws if a run failed and they can't be told. */
function run(files, concurrency) {
  const report = join(mkdtempSync(join(tmpdir(), "jogak-report-")), "report.tap");
  const reporters = Object.entries({ spec: "stdout", tap: report }).flatMap(([name, to]) => [
    `--test-reporter=${name}`,
    `--test-reporter-destination=${to}`,
  ]);
  const args = ["--test", `--test-concurrency=${concurrency}`, ...reporters, ...files];
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
  const places = readFileSync(report, "utf8").matchAll(/^ *location: '(?:file:\/\/)?(.+):\d+:\d+'$/gm);
  rmSync(dirname(report), { recursive: true });
  if (status === 0) return [];
  const failed = [...new Set([...places].map(([, file]) => file))];
  if (!failed.length || !failed.every((file) => file.endsWith(".test.js"))) throw new Error("The tests failed.");
  return failed;
}

binary();
let failed = run(named.length ? named : all, 2);
if (failed.length && failed.length <= MOST_RERUNS && !named.length) {
  console.warn(`\nRUNNING AGAIN, alone. What passes now is flaky, and needs mending:\n${failed.join("\n")}\n`);
  failed = run(failed, 1);
}
process.exitCode = failed.length ? 1 : 0;
