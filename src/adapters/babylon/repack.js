// Between the wire format's types and Babylon's.

import { BoundingInfo } from "@babylonjs/core/Culling/boundingInfo.js";
import { BoundingSphere } from "@babylonjs/core/Culling/boundingSphere.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Matrix, Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";

import { boundsCorners } from "../js/boxes.js";
import { readBox } from "../js/convex.js";
import { transformNumbers } from "../js/matrices.js";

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

/** @param {Args} args */
export const transform = (args) => Matrix.FromArray(transformNumbers(args, "transform"));

/** @param {import("../js/boxes.js").Corners} corners */
const info = ({ min, max }) => new BoundingInfo(new Vector3(...min), new Vector3(...max));

/** @type {(args: Args, key: Key) => BoundingInfo} */
export const aabb = (args, key) => info(args.aabbCorners(key));

/** @type {(args: Args, key: Key) => BoundingInfo} */
export const bounds = (args, key) => info(boundsCorners(args, key));

/**
 * A box that may be turned, as a mesh holds it: about the origin, with a world matrix.
 * @type {(args: Args, key: Key) => BoundingInfo}
 */
export function box(args, key) {
  const { position, half, rotation } = readBox(args, key);
  const [center, corner] = [new Vector3(...position), new Vector3(...half)];
  const world = Matrix.Compose(Vector3.One(), new Quaternion(...rotation), center);
  return new BoundingInfo(corner.negate(), corner, world);
}

/** @type {(args: Args, key: Key) => BoundingSphere} */
export function sphere(args, key) {
  const parts = args.parts(key);
  return BoundingSphere.CreateFromCenterAndRadius(vector(parts, "center"), parts.real("radius"));
}
