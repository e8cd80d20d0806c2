// Between the wire format's types and three's.

import { Box3, Line3, Matrix3, Matrix4, Plane, Quaternion, Ray, Sphere } from "three";
import { Triangle, Vector3 } from "three";
import { Capsule } from "three/addons/math/Capsule.js";
import { ConvexHull } from "three/addons/math/ConvexHull.js";
import { OBB } from "three/addons/math/OBB.js";

import { Declined } from "../js/args.js";
import { readBox } from "../js/convex.js";
import { directionAndLength, requireUnitNormal } from "../js/unit.js";

/** @import { Args, Key, Triple } from "../js/args.js" */
/**
 * @template T
 * @typedef {(args: Args, key: Key) => T} Reader
 */

/** @type {Reader<Vector3>} */
export const vector = (args, key) => new Vector3(...args.vec(key));

/** @type {Reader<Box3>} */
export function aabb(args, key) {
  const { min, max } = args.aabbCorners(key);
  return new Box3(new Vector3(...min), new Vector3(...max));
}

/** @type {Reader<Box3>} */
export function bounds(args, key) {
  const box = args.parts(key);
  return new Box3(vector(box, "min"), vector(box, "max"));
}

/** @type {Reader<Sphere>} */
export function sphere(args, key) {
  const parts = args.parts(key);
  return new Sphere(vector(parts, "center"), parts.real("radius"));
}

/** @type {Reader<OBB>} */
export function box(args, key) {
  const { position, half, rotation } = readBox(args, key);
  const turn = new Matrix4().makeRotationFromQuaternion(new Quaternion(...rotation));
  const axes = new Matrix3().setFromMatrix4(turn);
  return new OBB(new Vector3(...position), new Vector3(...half), axes);
}

/**
 * A box, for a function that takes only a Box3.
 * @type {Reader<Box3>}
 */
export function alignedBox(args, key) {
  const { position, half, rotation } = readBox(args, key);
  if (rotation.slice(0, 3).some((part) => part !== 0)) throw new Declined("a Box3 is not turned");
  const size = new Vector3(...half).multiplyScalar(2);
  return new Box3().setFromCenterAndSize(new Vector3(...position), size);
}

/** @type {Reader<Capsule>} */
export function capsule(args, key) {
  const parts = args.parts(key);
  return new Capsule(vector(parts, "a"), vector(parts, "b"), parts.real("radius"));
}

/** @param {Args} args which hold the corners */
export const corners = (args) =>
  new Triangle(vector(args, "a"), vector(args, "b"), vector(args, "c"));

/** @type {Reader<Triangle>} */
export const triangle = (args, key) => corners(args.parts(key));

// ConvexHull.setFromPoints does nothing with fewer.
const leastHullPoints = 4;

/** @param {Triple[]} points */
export function convexHull(points) {
  if (points.length < leastHullPoints) throw new Declined("a ConvexHull needs four points");
  return new ConvexHull().setFromPoints(points.map((point) => new Vector3(...point)));
}

/**
 * three's plane is normal·p + constant = 0, so its constant is -d.
 * @type {Reader<Plane>}
 */
export function anyPlane(args, key) {
  const parts = args.parts(key);
  return new Plane(vector(parts, "normal"), -parts.real("d"));
}

/**
 * A plane for a query: three documents `Plane.normal` as a unit vector.
 * @type {Reader<Plane>}
 */
export function unitPlane(args, key) {
  const plane = anyPlane(args, key);
  requireUnitNormal(plane.normal.toArray());
  return plane;
}

/** @type {Reader<Matrix4>} */
export function basis(args, key) {
  const [x, y, z] = args.list(key, 3, vector);
  return new Matrix4().makeBasis(x, y, z);
}

/** @type {Reader<Matrix4>} */
export function transform(args, key) {
  const parts = args.parts(key);
  return basis(parts, "basis").setPosition(vector(parts, "origin"));
}

/** @type {(args: Args, start: string, end: string) => Line3} */
export const line = (args, start, end) => new Line3(vector(args, start), vector(args, end));

/**
 * The ray `from`, `dir`. three documents `Ray.direction` as normalized, and the length of a ray's
 * direction does not move its hit.
 * @param {Args} args
 */
export function unitRay(args) {
  const { direction } = directionAndLength(args.vec("dir"));
  return new Ray(vector(args, "from"), new Vector3(...direction));
}

/**
 * Casts the segment `from`, `to` as three's Raycaster does with a `far`: as a unit ray, dropping a
 * hit that lies past the end.
 * @param {Args} args
 * @param {(ray: Ray) => Vector3 | null} cast
 */
export function castSegment(args, cast) {
  const from = vector(args, "from");
  const { direction, length } = directionAndLength(vector(args, "to").sub(from).toArray());
  const hit = cast(new Ray(from, new Vector3(...direction)));
  // A NaN distance keeps the hit, so that the judge sees it.
  return hit === null || from.distanceTo(hit) > length ? null : hit;
}

/** @param {Vector3 | null} point */
export const pointOrMiss = (point) => (point === null ? null : point.toArray());

/** @param {Box3} box */
export const boxResult = (box) => ({ min: box.min.toArray(), max: box.max.toArray() });

/** @param {Plane} plane */
export const planeResult = (plane) => ({ normal: plane.normal.toArray(), d: -plane.constant });
