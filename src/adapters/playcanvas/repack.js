// Between the wire format's types and PlayCanvas's.

import { centeredBox } from "../js/boxes.js";
import { readBox } from "../js/convex.js";
import { transformNumbers } from "../js/matrices.js";
import { BoundingBox, BoundingSphere, Mat4, OrientedBox, Plane, Quat, Vec3 } from "./engine.js";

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

/** @type {(args: Args, key: Key) => BoundingBox} */
export function box(args, key) {
  const { center, half } = centeredBox(args, key);
  return new BoundingBox(new Vec3(...center), new Vec3(...half));
}

/** @type {(args: Args, key: Key) => OrientedBox} */
export function orientedBox(args, key) {
  const { position, half, rotation } = readBox(args, key);
  const world = new Mat4().setTRS(new Vec3(...position), new Quat(...rotation), Vec3.ONE);
  return new OrientedBox(world, new Vec3(...half));
}

/** @type {(args: Args, key: Key) => BoundingSphere} */
export function sphere(args, key) {
  const parts = args.parts(key);
  return new BoundingSphere(vector(parts, "center"), parts.real("radius"));
}

/** @param {Args} args */
export const transform = (args) => new Mat4().set(transformNumbers(args, "transform"));
