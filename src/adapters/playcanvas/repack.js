// Between the wire format's types and PlayCanvas's.

import { BoundingBox, Plane, Vec3 } from "./engine.js";

/** @import { Args, Key, Triple } from "../js/args.js" */

/** @type {(args: Args, key: Key) => Vec3} */
export const vector = (args, key) => new Vec3(...args.vec(key));

/** @type {(vector: Vec3) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];

/**
 * PlayCanvas's plane is normal·p + distance = 0, so its distance is -d.
 * @type {(args: Args, key: Key) => Plane}
 */
export function plane(args, key) {
  const parts = args.parts(key);
  return new Plane(vector(parts, "normal"), -parts.real("d"));
}

/**
 * A box, which the engine itself turns into a centre and half extents.
 * @param {import("../js/boxes.js").Corners} corners
 */
export function box({ min, max }) {
  const result = new BoundingBox();
  result.setMinMax(new Vec3(...min), new Vec3(...max));
  return result;
}
