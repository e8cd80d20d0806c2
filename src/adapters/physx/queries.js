// Queries on one shape or two.

import { freeingTemporaries } from "../js/cleanup.js";
import {
  closestOperationsFor,
  distanceLimit,
  pairOperationsFor,
  rayOperationsFor,
  readConvex,
} from "../js/convex.js";
import { adapted } from "../js/serve.js";
import { directionAndLength } from "../js/unit.js";
import { PhysX, scale, staticsOf, temporary } from "./engine.js";
import { triple, vec3, vector } from "./repack.js";
import { geometryQuery, place } from "./shapes.js";

/** @import Types from "physx-js-webidl" */
/** @import { Args } from "../js/args.js" */
/** @import { Convex, Kind, PairQuery, RayQuery } from "../js/convex.js" */

// PX_MAX_F32, which PhysX's own code uses for a ray without an end.
const unbounded = 3.4028234663852886e38;

const { eDEFAULT, eMESH_BOTH_SIDES, ePRECISE_SWEEP } = PhysX.PxHitFlagEnum;
const rayFlags = new PhysX.PxHitFlags(eDEFAULT | eMESH_BOTH_SIDES);
const sweepFlags = new PhysX.PxHitFlags(eDEFAULT | ePRECISE_SWEEP);

/**
 * A hit at the start has no position, and a normal that only opposes the direction.
 * @param {Types.PxLocationHit} hit
 * @param {number} length of the wire's direction or motion
 */
const impact = ({ distance, position, normal }, length) =>
  distance === 0
    ? { t: 0 }
    : { t: distance / length, position: triple(position), normal: triple(normal) };

/** @type {RayQuery} */
function raycast({ from, dir, maxT }, shape) {
  const { direction, length } = directionAndLength(dir);
  const { geometry, pose } = place(shape);
  const [start, unit, reach] = [vec3(from), vec3(direction), Math.min(maxT * length, unbounded)];
  const hit = temporary(new PhysX.PxRaycastHit());
  const hits = geometryQuery.raycast(start, unit, geometry, pose, reach, rayFlags, 1, hit);
  return hits === 0 ? null : impact(hit, length);
}

/**
 * PhysX gives a point only for a distance above zero. Otherwise the point is in the shape.
 * @type {(shape: Convex, args: Args) => unknown}
 */
function closest(shape, args) {
  const { geometry, pose } = place(shape);
  const [point, nearest] = [vector(args, "point"), vec3([0, 0, 0])];
  const squaredDistance = geometryQuery.pointDistance(point, geometry, pose, nearest);
  if (squaredDistance < 0) throw new Error("pointDistance gave its value for an error");
  return triple(squaredDistance === 0 ? point : nearest);
}

/** @type {(a: Convex, b: Convex) => boolean} */
export function overlap(a, b) {
  const [first, second] = [place(a), place(b)];
  return geometryQuery.overlap(first.geometry, first.pose, second.geometry, second.pose);
}

/**
 * The nearest or deepest points of two shapes, or null if they are farther apart than `limit`.
 * @type {(a: Convex, b: Convex, limit: number) => Types.PxGjkQueryProximityInfoResult | null}
 */
function proximity(a, b, limit) {
  const [first, second] = [place(a), place(b)];
  const found = temporary(new PhysX.PxGjkQueryProximityInfoResult());
  const isNear = staticsOf(PhysX.PxGjkQuery).proximityInfo(
    temporary(new PhysX.ConvexGeomSupport(first.geometry)),
    temporary(new PhysX.ConvexGeomSupport(second.geometry)),
    first.pose,
    second.pose,
    limit,
    scale.length,
    found,
  );
  return isNear ? found : null;
}

/** @param {Types.PxGjkQueryProximityInfoResult} found */
const pointsOf = (found) => ({ point_a: triple(found.pointA), point_b: triple(found.pointB) });

/** @type {PairQuery} */
function distance(a, b) {
  const found = proximity(a, b, distanceLimit(a, b));
  if (found === null) throw new Error("proximityInfo found nothing within the size of the scene");
  const { separation } = found;
  return separation <= 0 ? { distance: 0 } : { distance: separation, ...pointsOf(found) };
}

/**
 * Shapes that are a little apart can have a result too, whose separation then says so.
 * @type {PairQuery}
 */
function penetration(a, b) {
  const found = proximity(a, b, 0);
  if (found === null || found.separation > 0) return { hit: false };
  const normal = triple(found.separatingAxis);
  return { hit: true, normal, depth: -found.separation, ...pointsOf(found) };
}

/** @type {PairQuery} */
function cast(a, b, args) {
  const { direction, length } = directionAndLength(args.vec("motion"));
  const [moving, fixed] = [place(a), place(b)];
  const hit = temporary(new PhysX.PxSweepHit());
  const isHit = geometryQuery.sweep(
    vec3(direction),
    length,
    moving.geometry,
    moving.pose,
    fixed.geometry,
    fixed.pose,
    hit,
    sweepFlags,
  );
  return isHit ? impact(hit, length) : null;
}

// A triangle is a mesh, which has no support function and cannot be swept.
/** @type {(a: Kind, b: Kind) => boolean} */
const haveSupports = (a, b) => a !== "triangle" && b !== "triangle";
/** @type {(a: Kind) => boolean} */
const canBeSwept = (a) => a !== "triangle";

export const queryOperations = freeingTemporaries({
  "capsule.closest_point": adapted("PxGeometryQuery.pointDistance", (args) =>
    closest(readConvex("capsule", args, "capsule"), args),
  ),

  "capsule.intersects_capsule": adapted("PxGeometryQuery.overlap", (args) =>
    overlap(readConvex("capsule", args, "capsule"), readConvex("capsule", args, "other")),
  ),

  "capsule.intersects_sphere": adapted("PxGeometryQuery.overlap", (args) =>
    overlap(readConvex("capsule", args, "capsule"), readConvex("sphere", args, "sphere")),
  ),

  "capsule.volume": adapted("PxMassProperties.mass", (args) => {
    const { geometry } = place(readConvex("capsule", args, "capsule"));
    return temporary(new PhysX.PxMassProperties(geometry)).mass; // At a density of 1.
  }),

  ...rayOperationsFor("PxGeometryQuery.raycast", raycast),
  ...closestOperationsFor("PxGeometryQuery.pointDistance", closest),
  ...pairOperationsFor("overlap", "PxGeometryQuery.overlap", overlap),
  ...pairOperationsFor("distance", "PxGjkQuery.proximityInfo", distance, haveSupports),
  ...pairOperationsFor("penetration", "PxGjkQuery.proximityInfo", penetration, haveSupports),
  ...pairOperationsFor("cast", "PxGeometryQuery.sweep", cast, canBeSwept),
});
