// For physics engines, whose shapes are centred on the origin and then given a place.
// All of this is worked out in doubles, and rounded once as the engine takes it.

/** @import { Args, Triple } from "./args.js" */
/** @typedef {[number, number, number, number]} Quaternion x, y, z, w */

/** @type {(a: Triple, b: Triple, combine: (a: number, b: number) => number) => Triple} */
const zip = (a, b, combine) => [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2])];

/** @type {(from: Triple, to: Triple) => Triple} */
export const displacement = (from, to) => zip(from, to, (a, b) => b - a);

/** @type {(a: Triple, b: Triple) => Triple} */
export const sum = (a, b) => zip(a, b, (first, second) => first + second);

/** @type {(vector: Triple, factor: number) => Triple} */
export const scaled = ([x, y, z], factor) => [x * factor, y * factor, z * factor];

/** @type {(a: Triple, b: Triple) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(vector: Triple) => number} */
export const lengthOf = (vector) => Math.sqrt(dot(vector, vector));

/** @type {(a: Triple, b: Triple) => Triple} */
export const cross = ([ax, ay, az], [bx, by, bz]) => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];

/**
 * Turns a vector by a unit quaternion.
 * @type {(rotation: Quaternion, vector: Triple) => Triple}
 */
export function turned([x, y, z, w], vector) {
  const twice = scaled(cross([x, y, z], vector), 2);
  return sum(sum(vector, scaled(twice, w)), cross([x, y, z], twice));
}

/** @type {(from: Triple, to: Triple) => { center: Triple, half: Triple }} */
const centerAndHalf = (from, to) => ({
  center: zip(from, to, (a, b) => (a + b) / 2),
  half: zip(from, to, (a, b) => (b - a) / 2),
});

/**
 * A rotation that lays the Y axis along a line, either way round. For X and Z it is a third of a
 * turn about the diagonal, which binary32 holds exactly, as it does not a quarter turn.
 * @param {Triple} along
 * @returns {Quaternion}
 */
function rotationFromY([x, y, z]) {
  if (x === 0 && z === 0) return [0, 0, 0, 1];
  if (x === 0 && y === 0) return [0.5, 0.5, 0.5, 0.5];
  if (y === 0 && z === 0) return [-0.5, -0.5, -0.5, 0.5];
  // The shortest arc to the upper end, so that w does not cancel.
  const up = y < 0 ? -1 : 1;
  const w = Math.hypot(x, y, z) + up * y;
  const length = Math.hypot(x, z, w);
  return [(up * z) / length, 0, (-up * x) / length, w / length];
}

/**
 * A capsule as a shape along Y.
 * @param {Args} capsule
 */
export function placeCapsule(capsule) {
  const { center, half } = centerAndHalf(capsule.vec("a"), capsule.vec("b"));
  return {
    center,
    axis: half,
    rotation: rotationFromY(half),
    halfHeight: Math.hypot(...half),
    radius: capsule.real("radius"),
  };
}

/**
 * Renames the axes, so that the wire's cylinder along Z lies along Y.
 * @type {(vector: Triple) => Triple}
 */
export const zUpToYUp = ([x, y, z]) => [y, z, x];

/** @type {(vector: Triple) => Triple} */
export const yUpToZUp = ([x, y, z]) => [z, x, y];

/**
 * A rotation that lays the X axis along a line, for an engine whose capsules lie along X.
 * @type {(along: Triple) => Quaternion}
 */
export function rotationFromX([x, y, z]) {
  // With the axes renamed in turn, so that X is Y, and back.
  const [aboutZ, aboutX, aboutY, w] = rotationFromY([z, x, y]);
  return [aboutX, aboutY, aboutZ, w];
}

/**
 * A rotation that turns the X axis to a unit vector, for an engine whose planes face along X. It is
 * exact for a vector along an axis.
 * @type {(normal: Triple) => Quaternion}
 */
export function rotationFacing(normal) {
  const [x, y, z, w] = rotationFromX(normal);
  // If that lays X the other way round, half a turn about Y comes before it.
  return dot(turned([x, y, z, w], [1, 0, 0]), normal) > 0 ? [x, y, z, w] : [-z, w, x, -y];
}
