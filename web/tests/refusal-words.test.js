// Holds the server's refusals, the schema and the client's words to one another, by reading their files.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSchema } from "graphql";

/** The texts of the files under some folders of the repository, less the tests. */
function readAll(folders, ending) {
  return folders.flatMap((folder) => {
    const base = new URL(`../../${folder}/`, import.meta.url);
    const paths = readdirSync(base, { recursive: true }).filter((path) => path.endsWith(ending));
    return paths.filter((path) => !path.endsWith("_test.go")).map((path) => readFileSync(new URL(path, base), "utf8"));
  });
}

const found = (text, pattern) => [...text.matchAll(pattern)].map(([, part]) => part);
const server = readAll(["model", "internal", "storage", "resolvers", "server", "lib"], ".go").join("\n");
const schema = buildSchema(readAll(["graph/schema"], ".graphqls").join("\n"));
const valuesOf = (name) => Object.values(schema.getType(name).getValues()).map((value) => value.name);

test("a refusal whose code says too little has a reason", () => {
  const vague = found(readAll(["model"], ".go").join("\n"), /^(.*Errorf\((?:NotAllowed|LimitReached),.*)$/gm);
  assert(vague.length > 40);
  assert.deepEqual(
    vague.filter((line) => !line.includes(".Because(")),
    [],
  );
});

test("the schema lists exactly the reasons that the server gives", () => {
  const given = found(server, /(?:\.Because\(|\bReason: +|\bcheckCount\(.*?, )"([A-Z_]+)"/g);
  assert.deepEqual([...new Set(given)].sort(), valuesOf("ErrorReason").sort());
});

test("the client has words for every code and every reason, in both languages", () => {
  const tables = readAll(["web/static"], ".js").flatMap((source) =>
    found(source, /^(?:const reasons = |addReasons\()\{(.*?)\}\)?;$/gms),
  );
  const worded = found(tables.join("\n"), /\b([A-Z_]+): \[\s*"[^"]+",\s*"[^"]*[가-힣]/g);
  const codes = found(server, /^\t\w+ +Code = "([A-Z_]+)"/gm);
  assert.deepEqual(
    valuesOf("ErrorCode").filter((code) => !codes.includes(code)),
    [],
  );
  assert.deepEqual(
    [...codes, ...valuesOf("ErrorReason")].filter((name) => !worded.includes(name)),
    [],
  );
});
