// Loads PhysX, and sets up what cooking a mesh needs. Its objects live in WebAssembly memory. What
// a method returns by value is that method's static copy, which is not to be freed.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import initPhysX from "physx-js-webidl";

import { afterRequest } from "../js/cleanup.js";

/**
 * The package is built for browsers. As it starts, it wants a `window` and no `process`, and it
 * would fetch its binary if it were not given it.
 */
function load() {
  const path = createRequire(import.meta.url).resolve("physx-js-webidl/physx-js-webidl.wasm");
  const settings = /** @type {any} */ ({ wasmBinary: readFileSync(path) });
  const { process } = globalThis;
  Object.assign(globalThis, { window: globalThis, process: undefined });
  try {
    return initPhysX(settings);
  } finally {
    Object.assign(globalThis, { window: undefined, process });
  }
}

export const PhysX = await load();

/**
 * The static functions of a class, which the package has on its prototype.
 * @template {{ prototype: object }} Class
 * @param {Class} owner
 */
export const staticsOf = (owner) => /** @type {Class} */ (owner.prototype);

/**
 * Returns a new object, which lasts until the present request is answered.
 * @template T
 * @param {T} object
 */
export function temporary(object) {
  afterRequest(() => PhysX.destroy(object));
  return object;
}

// PhysX also reports a mesh that it refuses by returning none, which is declined.
const errors = new PhysX.PxErrorCallbackImpl();
errors.reportError = () => {};

export const scale = new PhysX.PxTolerancesScale();

const version = PhysX.PHYSICS_VERSION;
const foundation = PhysX.CreateFoundation(version, new PhysX.PxDefaultAllocator(), errors);
PhysX.CreatePhysics(version, foundation, scale);
