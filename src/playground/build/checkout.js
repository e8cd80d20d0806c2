// Reads the checkout, and knows where the site puts its pages.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, URL } from "node:url";

/** The absolute form of a path from the checkout's root. */
export function checkout(path) {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export function read(path) {
  return readFileSync(checkout(path), "utf8");
}

/** The paths of a folder's entries whose names end so, in order. */
export function list(folder, ending = "") {
  const names = readdirSync(checkout(folder)).filter((name) => name.endsWith(ending));
  return names.sort().map((name) => `${folder}/${name}`);
}

/** The address of a Markdown file's page, from the site's root. A README stands for its folder. */
export function pageOf(path, anchor = "") {
  return path.replace(/(^|\/)README\.md$/, "$1").replace(/\.md$/, "/") + (anchor ? `#${anchor}` : "");
}
