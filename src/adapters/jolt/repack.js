// Between the wire format's values and Jolt's.

import { Jolt, temporary } from "./memory.js";

/** @import Types from "jolt-physics/wasm" */
/** @import { Args, Key, Triple } from "../js/args.js" */

/** @param {Triple} components */
export const vec3 = (components) => temporary(new Jolt.Vec3(...components));

/**
 * A position in the world, which is binary32 too in this build.
 * @param {Triple} components
 */
export const rvec3 = (components) => temporary(new Jolt.RVec3(...components));

/** @type {(args: Args, key: Key) => Types.Vec3} */
export const vector = (args, key) => vec3(args.vec(key));

/** @type {(vector: Types.Vec3) => Triple} */
export const triple = (vector) => [vector.GetX(), vector.GetY(), vector.GetZ()];

/** @param {Types.AABox} box */
export const boxResult = (box) => ({ min: triple(box.mMin), max: triple(box.mMax) });

/**
 * Jolt's plane is normal·p + constant = 0, so its constant is -d.
 * @type {(args: Args, key: Key) => Types.Plane}
 */
export function plane(args, key) {
  const parts = args.parts(key);
  return temporary(new Jolt.Plane(vector(parts, "normal"), -parts.real("d")));
}

/** @param {Args} args */
export function transform(args) {
  const parts = args.parts("transform");
  const matrix = temporary(new Jolt.Mat44());
  [...parts.list("basis", 3, vector), vector(parts, "origin")].forEach((column, index) =>
    matrix.SetColumn3(index, column),
  );
  return matrix;
}
