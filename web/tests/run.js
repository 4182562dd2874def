// Builds the server once, then runs the named test files, or all of them.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { binary } from "./support/server.js";

// A file keeps less than one core busy, as it often waits, so two at once would leave CPU unused.
const FILES_AT_ONCE = 3;

const folder = fileURLToPath(new URL(".", import.meta.url));
const all = readdirSync(folder)
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => folder + name);
const named = process.argv.slice(2);

binary();
const args = ["--test", `--test-concurrency=${FILES_AT_ONCE}`, "--test-reporter=spec", ...(named.length ? named : all)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
