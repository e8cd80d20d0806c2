// The classes of three.js, from the very modules that its adapter loads.

import { URL } from "node:url";

const folder = new URL("../../src/adapters/three/node_modules/three/", import.meta.url);

/** One of the core, or else of the addons. */
export async function classNamed(name) {
  const core = await import(new URL("build/three.core.js", folder));
  return core[name] ?? (await import(new URL(`examples/jsm/math/${name}.js`, folder)))[name];
}
