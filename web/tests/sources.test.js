// What can be checked by reading the client's files, with no browser and no server.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { buildSchema, parse, validate } from "graphql";

/** A folder may import only from the rows above its own. */
const LAYERS = [
  ["core"],
  ["ui"],
  ["room"],
  ["games/party", "games/jigsaw", "games/solo"],
  ["pages/recovery", "pages/keepsake", "pages/playground", "pages/watch"],
  ["pages/home"],
  ["pages/entry", "pages/tv"],
  ["main.js"],
];

/** The files under a folder, by their paths inside it. */
function readAll(folder, ending) {
  const base = new URL(folder, import.meta.url);
  const paths = readdirSync(base, { recursive: true }).filter((path) => path.endsWith(ending));
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(new URL(path, base), "utf8")]));
}

const sources = readAll("../static/", ".js");
const resolve = (from, path) => posix.join(posix.dirname(from), path);

/** A text from a file, with each constant that it inserts written out. */
function expand(file, text) {
  return text.replace(/\$\{(.*?)\}/g, (_, name) => constant(file, name));
}

function constant(file, name) {
  const source = sources.get(file);
  assert.match(name, /^[A-Z_]+$/, `${file}: an operation may insert only constants`);
  const defined = source.match(new RegExp(`^(?:export )?const ${name} =\\s+(["\`])(.*?)\\1;`, "ms"));
  if (defined) return expand(file, defined[2]);
  const imported = source.match(new RegExp(`^import \\{[^}]*\\b${name}\\b[^}]*\\} from "(.+)";`, "m"));
  assert(imported, `${file}: ${name} is not a string constant`);
  return constant(resolve(file, imported[1]), name);
}

test("every operation is valid against the schema, and every mutation asks for its refusal", () => {
  const schema = buildSchema([...readAll("../../graph/schema/", ".graphqls").values()].join("\n"));
  const operations = [...sources].flatMap(([file, source]) =>
    [...source.matchAll(/\bgql`(.*?)`/gs)].map(([, text]) => ({ file, text: expand(file, text) })),
  );
  assert(operations.some(({ text }) => text.includes("movePiece(")));
  const refusal = constant("core/api.js", "REFUSAL");
  const faults = operations.flatMap(({ file, text }) => {
    const found = validate(schema, parse(text)).map((error) => error.message);
    if (text.startsWith("mutation") && !text.includes(refusal)) found.push("It does not select REFUSAL.");
    return found.map((fault) => `${file}: ${fault} In: ${text}`);
  });
  assert.deepEqual(faults, []);
});

test("imports between folders run one way, those of types too", () => {
  const folderOf = (file) => file.match(/^((games|pages)\/)?[^/]+/)[0];
  const layerOf = (file) => {
    const layer = LAYERS.findIndex((row) => row.includes(folderOf(file)));
    assert.notEqual(layer, -1, `${folderOf(file)} needs a place in LAYERS`);
    return layer;
  };
  const faults = [...sources].flatMap(([file, source]) =>
    [...source.matchAll(/\b(?:from |import |import\()"(.+?\.js)"/g)]
      .map(([, path]) => resolve(file, path))
      .filter((target) => layerOf(target) >= layerOf(file) && folderOf(target) !== folderOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  assert.deepEqual(faults, []);
});
