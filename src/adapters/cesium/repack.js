// Between the wire format's types and Cesium's.

import { Declined } from "../js/args.js";
import { AxisAlignedBoundingBox, Cartesian3, DeveloperError, Plane } from "./engine.js";

/** @import { Args, Key, Triple } from "../js/args.js" */

/** @type {(args: Args, key: Key) => Cartesian3} */
export const vector = (args, key) => new Cartesian3(...args.vec(key));

/** @type {(vector: Cartesian3) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];

/** @param {import("../js/boxes.js").Corners} corners */
export const box = ({ min, max }) =>
  AxisAlignedBoundingBox.fromCorners(new Cartesian3(...min), new Cartesian3(...max));

/**
 * Makes a call that checks its arguments. A DeveloperError is how Cesium says that one is invalid:
 * a normal that is not a unit vector, or a zero vector to normalize.
 * @template T
 * @param {() => T} call
 */
export function checked(call) {
  try {
    return call();
  } catch (error) {
    throw error instanceof DeveloperError ? new Declined(error.message) : error;
  }
}

/**
 * Cesium's plane is normal·p + distance = 0, so its distance is -d.
 * @type {(args: Args, key: Key) => Plane}
 */
export function plane(args, key) {
  const parts = args.parts(key);
  return checked(() => new Plane(vector(parts, "normal"), -parts.real("d")));
}
