// node build.js CORE_FOLDER OUT_FOLDER: writes the playground's static files. CORE_FOLDER has core.js
// and core.wasm. OUT_FOLDER is replaced.

import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";

import { build } from "esbuild";

import { checkout } from "./checkout.js";
import { writeData } from "./data.js";
import { licenceNotices } from "./licences.js";

const CORE_FILES = ["core.js", "core.wasm"];
const page = checkout("src/playground/page");

/** The core finds its .wasm by its own address, so it stays a file of its own, beside the bundle. */
const externalCore = {
  name: "external core",
  setup: (bundler) => bundler.onResolve({ filter: /^\.\.?\/core\.js$/ }, () => ({ path: "./core.js", external: true })),
};

/** Returns the paths of the sources that were bundled. */
async function bundle(out, dataGroups) {
  const { metafile } = await build({
    absWorkingDir: page,
    entryPoints: { main: "main.ts", worker: "worker/worker.ts" },
    outdir: out,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    minify: true,
    metafile: true,
    define: { DATA_GROUPS: JSON.stringify(dataGroups) },
    plugins: [externalCore],
  });
  return Object.keys(metafile.inputs).map((path) => resolve(page, path));
}

function fail(message) {
  process.stderr.write(`build.js: ${message}\n`);
  process.exit(2);
}

if (process.argv.length !== 4) fail("usage: node build.js CORE_FOLDER OUT_FOLDER");
const [core, out] = process.argv.slice(2).map((path) => resolve(path));
for (const name of CORE_FILES) {
  if (!existsSync(join(core, name))) fail(`${core} has no ${name}`);
}
if (existsSync(out) && readdirSync(out).length > 0 && !existsSync(join(out, "data/operations.json"))) {
  fail(`${out} has other files than a playground's, so it is not replaced`);
}

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const sources = await bundle(out, writeData(join(out, "data")));
for (const name of CORE_FILES) copyFileSync(join(core, name), join(out, name));
copyFileSync(join(page, "index.html"), join(out, "index.html"));
copyFileSync(checkout("tools/site/theme/assets/logo.svg"), join(out, "logo.svg"));
writeFileSync(join(out, "licences.txt"), licenceNotices(sources, core));
