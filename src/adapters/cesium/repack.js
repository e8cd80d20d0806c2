// Between the wire format's types and Cesium's.

import { Declined } from "../js/args.js";
import { boundsCorners } from "../js/boxes.js";
import { readBox } from "../js/convex.js";
import { transformNumbers } from "../js/matrices.js";
import { AxisAlignedBoundingBox, BoundingSphere, Cartesian3, DeveloperError } from "./engine.js";
import { Matrix3, Matrix4, OrientedBoundingBox, Plane, Quaternion } from "./engine.js";

/** @import { Args, Key, Triple } from "../js/args.js" */

/** @type {(args: Args, key: Key) => Cartesian3} */
export const vector = (args, key) => new Cartesian3(...args.vec(key));

/** @type {(vector: Cartesian3) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];

/** @param {import("../js/boxes.js").Corners} corners */
export const box = ({ min, max }) =>
  AxisAlignedBoundingBox.fromCorners(new Cartesian3(...min), new Cartesian3(...max));

/** @type {(args: Args, key: Key) => AxisAlignedBoundingBox} */
export const bounds = (args, key) => box(boundsCorners(args, key));

/** @type {(args: Args, key: Key) => OrientedBoundingBox} */
export function orientedBox(args, key) {
  const { position, half, rotation } = readBox(args, key);
  const turn = Matrix3.fromQuaternion(new Quaternion(...rotation));
  const halfAxes = Matrix3.multiplyByScale(turn, new Cartesian3(...half), new Matrix3());
  return new OrientedBoundingBox(new Cartesian3(...position), halfAxes);
}

/** @type {(args: Args, key: Key) => BoundingSphere} */
export function sphere(args, key) {
  const parts = args.parts(key);
  return new BoundingSphere(vector(parts, "center"), parts.real("radius"));
}

/** @param {Args} args */
export const transform = (args) =>
  Matrix4.fromColumnMajorArray(transformNumbers(args, "transform"));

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
