// Jolt's objects live in WebAssembly memory, and nothing frees them unasked. What a method returns
// by value is that method's static copy: it is not to be freed, and the next call overwrites it.

import initJolt from "jolt-physics/wasm";

import { afterRequest } from "../js/cleanup.js";

export const Jolt = await initJolt();

/**
 * Returns a new object, which lasts until the present request is answered.
 * @template T
 * @param {T} object
 */
export function temporary(object) {
  afterRequest(() => Jolt.destroy(object));
  return object;
}
