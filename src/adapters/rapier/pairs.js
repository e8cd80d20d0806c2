// Overlap, distance, penetration and casts, for any two convex shapes.

import { pairOperationsFor } from "../js/convex.js";
import { sum, turned } from "../js/placement.js";
import { convex, triple, xyz } from "./repack.js";

/** @import { PairQuery } from "../js/convex.js" */
/** @import { Placed, RAPIER } from "./repack.js" */

/** @type {(a: Placed, b: Placed) => boolean} */
export const intersect = (a, b) =>
  a.shape.intersectsShape(a.position, a.rotation, b.shape, b.position, b.rotation);

/**
 * The contact of two shapes, or null if they are farther apart than `prediction`.
 * @type {(a: Placed, b: Placed, prediction: number) => RAPIER.ShapeContact | null}
 */
export const contactWithin = (a, b, prediction) =>
  a.shape.contactShape(a.position, a.rotation, b.shape, b.position, b.rotation, prediction);

/** @type {PairQuery} */
function distance(a, b) {
  const found = contactWithin(convex(a), convex(b), Infinity);
  if (found === null) throw new Error("contactShape found no contact at any distance");
  if (found.distance <= 0) return { distance: 0 };
  return { distance: found.distance, point_a: triple(found.point1), point_b: triple(found.point2) };
}

/** @type {PairQuery} */
function penetration(a, b) {
  const found = contactWithin(convex(a), convex(b), 0);
  if (found === null) return { hit: false };
  return {
    hit: true,
    normal: triple(found.normal2),
    depth: -found.distance,
    point_a: triple(found.point1),
    point_b: triple(found.point2),
  };
}

export const atRest = xyz([0, 0, 0]);

/**
 * A hit's point and normal on `b` are in b's own frame.
 * @type {PairQuery}
 */
function cast(a, b, args) {
  const [moving, fixed] = [convex(a), convex(b)];
  const [targetDistance, maxToi, stopAtPenetration] = [0, 1, true];
  const hit = moving.shape.castShape(
    moving.position,
    moving.rotation,
    xyz(args.vec("motion")),
    fixed.shape,
    fixed.position,
    fixed.rotation,
    atRest,
    targetDistance,
    maxToi,
    stopAtPenetration,
  );
  if (hit === null) return null;
  return {
    t: hit.time_of_impact,
    position: sum(b.position, turned(b.rotation, triple(hit.witness2))),
    normal: turned(b.rotation, triple(hit.normal2)),
  };
}

export const pairOperations = {
  ...pairOperationsFor("overlap", "Shape.intersectsShape", (a, b) =>
    intersect(convex(a), convex(b)),
  ),
  ...pairOperationsFor("distance", "Shape.contactShape", distance),
  ...pairOperationsFor("penetration", "Shape.contactShape", penetration),
  ...pairOperationsFor("cast", "Shape.castShape", cast),
};
