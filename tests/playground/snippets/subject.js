// Loads the playground's core and its writer of tests, and the vectors. PLAYGROUND_CORE is the folder
// with core.js and core.wasm.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { env } from "node:process";
import { fileURLToPath, URL } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));

/** Node takes a .js file for a module only below a package.json that says so. */
const importText = (text) => import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);

const [bundle] = createRequire(join(root, "src/playground/package.json"))("esbuild").buildSync({
  entryPoints: [join(root, "src/playground/page/snippets/snippets.ts")],
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
export const { cppTest, csharpTest } = await importText(`${bundle.text}\n//# sourceURL=snippets.js`);

const coreFolder = resolve(env.PLAYGROUND_CORE ?? join(root, "build-site/core"));
const coreUrl = JSON.stringify(`file://${join(coreFolder, "core.js")}`);
const coreText = readFileSync(join(coreFolder, "core.js"), "utf8").replaceAll("import.meta.url", coreUrl);
const core = await (await importText(`${coreText}\n//# sourceURL=core.js`)).default();

export function call(name, ask) {
  const reply = JSON.parse(core.call(name, JSON.stringify(ask)));
  assert.equal(reply.error, undefined, ask.text);
  return reply;
}

/** `request` is JSON text, or an object that needs no -0. */
export const examine = (request) =>
  call("examine", { text: typeof request === "string" ? request : JSON.stringify(request) });

/** It would end a comment or a string, or hide the line after it, if it were copied as it is. */
export const AWKWARD_TEXT = 'a"b\\\n#error x\r\u0085\u2028*/ \x001 é 😀 ??/';

const folder = join(root, "spec/vectors");

/** Each has the keys of its line, and the line itself as `text`. */
export const vectors = readdirSync(folder)
  .filter((name) => name.endsWith(".jsonl"))
  .flatMap((name) => readFileSync(join(folder, name), "utf8").trim().split("\n"))
  .map((text) => ({ ...JSON.parse(text), text }));

export function examineVector(id) {
  const vector = vectors.find((each) => each.id === id);
  assert.ok(vector, `there is no vector ${id}`);
  return examine(vector.text);
}
