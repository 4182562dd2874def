// Builds the server once, then runs the named test files, or all, one at a time: each drives several browsers.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { binary } from "./support/server.js";

const folder = fileURLToPath(new URL(".", import.meta.url));
const all = readdirSync(folder)
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => folder + name);
const named = process.argv.slice(2);

binary();
const args = ["--test", "--test-concurrency=1", "--test-reporter=spec", ...(named.length ? named : all)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
