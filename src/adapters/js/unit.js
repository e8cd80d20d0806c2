// For engines that take only unit directions, normals and quaternions.

import { Declined } from "./args.js";

/** @import { Args, Key, Triple } from "./args.js" */
/** @import { Quaternion } from "./placement.js" */

// How far from 1 the squared length of a unit normal may be. Normalizing in binary32 leaves
// under 1e-6, so this takes every honest unit vector with room to spare.
const unitTolerance = 1e-5;

/**
 * Returns the normal, or declines it. Scaling it would change what a plane's distances mean.
 * @param {Triple} normal
 */
export function requireUnitNormal(normal) {
  const [x, y, z] = normal;
  if (!(Math.abs(x * x + y * y + z * z - 1) <= unitTolerance)) {
    throw new Declined("needs a unit normal");
  }
  return normal;
}

/**
 * Returns the normal, or declines a zero one, for an engine that normalizes its planes itself.
 * @param {Triple} normal
 */
export function requireNormal(normal) {
  if (normal.every((component) => component === 0)) throw new Declined("a plane needs a normal");
  return normal;
}

/**
 * A vector's unit direction and its length, in doubles. Both are exact for a vector along an
 * axis, as in the strict cases, which multiplying by the reciprocal would not ensure.
 * @param {Triple} vector
 * @returns {{ direction: Triple, length: number }}
 */
export function directionAndLength([x, y, z]) {
  const length = Math.sqrt(x * x + y * y + z * z);
  if (length === 0) throw new Declined("needs a unit direction, which a zero vector does not have");
  return { direction: [x / length, y / length, z / length], length };
}

/**
 * The same rotation as a unit quaternion, in doubles.
 * @type {(args: Args, key: Key) => Quaternion}
 */
export function unitQuaternion(args, key) {
  const [x, y, z, w] = args.list(key, 4, (items, index) => items.real(index));
  const length = Math.sqrt(x * x + y * y + z * z + w * w);
  if (length === 0) throw new Declined("a quaternion of zeros is no rotation");
  return [x / length, y / length, z / length, w / length];
}
