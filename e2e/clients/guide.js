// Projects made of the files and commands that docs/clients.md prints.

import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const guide = readFileSync(here("../../docs/clients.md"), "utf8");

/** Its code blocks. A file's has its name on the line above. */
const blocks = [...guide.matchAll(/(?:^`([\w./-]+)`:\n\n)?^```(\w+)\n(.*?)^```/gms)].map(
  ([, name, language, text]) => ({
    name,
    language,
    text,
  }),
);

/** Blocks that no test would see. */
export const strayBlocks = blocks.filter(({ name, text }) => !name && !/^(npm install|curl) /.test(text));

/** The packages that the guide has a reader install. */
export const packages = [...guide.matchAll(/^npm install (?:--save-dev )?(.+)$/gm)].flatMap(([, names]) =>
  names.split(" ").map((name) => name.replace(/@\d+$/, "")),
);

/** A folder with the guide's files, and with this package's modules in place of `npm install`. */
export function newProject(serverUrl) {
  const folder = mkdtempSync(join(tmpdir(), "jogak-clients-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  symlinkSync(here("node_modules"), join(folder, "node_modules"));
  write("package.json", '{ "type": "module" }');
  for (const { name, text } of blocks) if (name) write(name, text);

  /** Runs the guide's commands that end with this one. */
  function run(lastCommand) {
    const { text } = blocks.find((block) => block.language === "sh" && block.text.endsWith(`${lastCommand}\n`));
    const env = { ...process.env, JOGAK: serverUrl, npm_config_offline: "true" };
    return new Promise((resolve, reject) => {
      execFile("sh", ["-ec", text], { cwd: folder, env }, (error, out, err) =>
        error ? reject(new Error(`${text}\n${out}${err}`)) : resolve(),
      );
    });
  }
  return { folder, write, run };
}
