// Between the wire format's types and Babylon's.

import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";

/** @import { Args, Key } from "../js/args.js" */

/** @type {(args: Args, key: Key) => Vector3} */
export const vector = (args, key) => new Vector3(...args.vec(key));

/**
 * Babylon's plane is normal·p + d = 0, so its d is the wire's negated.
 * @type {(args: Args, key: Key) => Plane}
 */
export function plane(args, key) {
  const parts = args.parts(key);
  return new Plane(...parts.vec("normal"), -parts.real("d"));
}
