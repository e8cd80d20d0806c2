// Between the wire format's types and Rapier's placed shapes. A shape is a plain object, and each
// query frees what it copies into WebAssembly memory.

import RAPIER from "@dimforge/rapier3d-compat";

import { Declined } from "../js/args.js";
import { centeredBox } from "../js/boxes.js";
import { placeCapsule } from "../js/placement.js";
import { requireNormal } from "../js/unit.js";

/** @import { Args, Key, Triple } from "../js/args.js" */
/** @import { Convex } from "../js/convex.js" */
/** @import { Quaternion } from "../js/placement.js" */
/** @typedef {{ shape: RAPIER.Shape, position: RAPIER.Vector, rotation: RAPIER.Rotation }} Placed */
/** @typedef {(args: Args, key: Key) => Placed} Reader */

await RAPIER.init();

export { RAPIER };

/** @type {(components: Triple) => RAPIER.Vector} */
export const xyz = ([x, y, z]) => ({ x, y, z });

/** @type {(args: Args, key: Key) => RAPIER.Vector} */
export const vector = (args, key) => xyz(args.vec(key));

/** @type {(vector: RAPIER.Vector) => Triple} */
export const triple = ({ x, y, z }) => [x, y, z];

/**
 * @param {RAPIER.Shape} shape
 * @param {Triple} position
 * @param {Quaternion} rotation
 * @returns {Placed}
 */
export const place = (shape, position = [0, 0, 0], [x, y, z, w] = [0, 0, 0, 1]) => ({
  shape,
  position: xyz(position),
  rotation: { x, y, z, w },
});

/** @type {Reader} */
function cuboid(args, key) {
  const { center, half } = centeredBox(args, key);
  return place(new RAPIER.Cuboid(...half), center);
}

// Both of the spec's boxes come in the one form.
export { cuboid as aabb, cuboid as bounds };

/** @type {Reader} */
export function ball(args, key) {
  const parts = args.parts(key);
  return place(new RAPIER.Ball(parts.real("radius")), parts.vec("center"));
}

/** @type {Reader} */
export function capsule(args, key) {
  const { center, rotation, halfHeight, radius } = placeCapsule(args.parts(key));
  return place(new RAPIER.Capsule(halfHeight, radius), center, rotation);
}

/**
 * A plane as the surface of a half-space, placed at its point nearest to the origin.
 * @type {Reader}
 */
export function halfSpace(args, key) {
  const parts = args.parts(key);
  const [x, y, z] = requireNormal(parts.vec("normal"));
  const reach = parts.real("d") / (x * x + y * y + z * z);
  return place(new RAPIER.HalfSpace({ x, y, z }), [x * reach, y * reach, z * reach]);
}

/** @type {(args: Args, start: Key, end: Key) => Placed} */
export const segment = (args, start, end) =>
  place(new RAPIER.Segment(vector(args, start), vector(args, end)));

/**
 * A query does not say when Rapier fails to make its hull, so the hull is made once to find out.
 * @param {Triple[]} points
 */
export function convexHull(points) {
  const hull = new RAPIER.ConvexPolyhedron(new Float32Array(points.flat()));
  const made = hull.intoRaw();
  if (made === undefined) throw new Declined("Rapier makes no hull of these points");
  made.free();
  return hull;
}

/** @param {Convex} shape */
function unplaced(shape) {
  switch (shape.kind) {
    case "sphere":
      return new RAPIER.Ball(shape.radius);
    case "capsule":
      return new RAPIER.Capsule(shape.halfHeight, shape.radius);
    case "box":
      return new RAPIER.Cuboid(...shape.half);
    case "triangle": {
      const [a, b, c] = shape.points.map(xyz);
      return new RAPIER.Triangle(a, b, c);
    }
    case "hull":
      return convexHull(shape.points);
  }
}

/** @type {(shape: Convex) => Placed} */
export const convex = (shape) => place(unplaced(shape), shape.position, shape.rotation);
