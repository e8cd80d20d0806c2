import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/**
 * The version of the npm package that a module gets when it imports `name`. This reads the
 * manifest as a file, since most packages do not export it.
 * @param {string} name
 * @param {string} moduleUrl the importer's `import.meta.url`
 * @returns {string}
 */
export function packageVersion(name, moduleUrl) {
  const folders = createRequire(moduleUrl).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, "package.json")).find(existsSync);
  if (manifest === undefined) throw new Error(`the npm package ${name} is not installed`);
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}
