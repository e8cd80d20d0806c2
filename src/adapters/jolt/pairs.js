// Overlap, distance, penetration and casts, for any two convex shapes. The tolerances are Jolt's
// defaults. Jolt advises a base offset near the shapes, and gives its points from there.

import { freeingTemporaries } from "../js/cleanup.js";
import { distanceLimit, pairOperationsFor } from "../js/convex.js";
import { lengthOf, scaled, sum } from "../js/placement.js";
import { Jolt, temporary } from "./memory.js";
import { triple, vec3 } from "./repack.js";
import { everyShape, sharp, sharpHull, unitScale } from "./shapes.js";

/** @import Types from "jolt-physics/wasm" */
/** @import { Convex, PairQuery } from "../js/convex.js" */

// The wire's triangle has two sides, and its cast hits a shape that it starts in and moves out of.
const collideSettings = new Jolt.CollideShapeSettings();
collideSettings.mBackFaceMode = Jolt.EBackFaceMode_CollideWithBackFaces;

const castSettings = new Jolt.ShapeCastSettings();
castSettings.mBackFaceModeTriangles = Jolt.EBackFaceMode_CollideWithBackFaces;
castSettings.mBackFaceModeConvex = Jolt.EBackFaceMode_CollideWithBackFaces;
// By default, a hit on a flat or concave edge gets its triangle's normal in place of its own.
castSettings.mActiveEdgeMode = Jolt.EActiveEdgeMode_CollideWithAll;

const contacts = new Jolt.CollideShapeClosestHitCollisionCollector();
const impacts = new Jolt.CastShapeClosestHitCollisionCollector();

/**
 * Jolt collides no mesh with another, so a triangle that comes first is a flat hull.
 * @param {Convex} shape
 */
const firstShape = (shape) => (shape.kind === "triangle" ? sharpHull(shape) : sharp(shape));

/**
 * The penetration axis has no meaningful length, and points from the first shape to the second.
 * @param {Types.CollideShapeResult} found
 */
function normalOf(found) {
  const axis = triple(found.mPenetrationAxis);
  return scaled(axis, 1 / lengthOf(axis));
}

/**
 * The contact of two shapes, or null if they are farther apart than `limit`.
 * @param {Types.TransformedShape} first
 * @param {Types.TransformedShape} second
 * @param {number} limit
 */
export function collideWith(first, second, limit) {
  const [shape, pose] = [first.mShape, first.GetCenterOfMassTransform()];
  const base = first.mShapePositionCOM;
  collideSettings.mMaxSeparationDistance = limit;
  contacts.Reset();
  second.CollideShape(shape, unitScale, pose, collideSettings, base, contacts, everyShape);
  if (!contacts.HadHit()) return null;
  const [found, offset] = [contacts.mHit, triple(base)];
  return {
    normal: normalOf(found),
    depth: found.mPenetrationDepth,
    point_a: sum(offset, triple(found.mContactPointOn1)),
    point_b: sum(offset, triple(found.mContactPointOn2)),
  };
}

/** @type {(a: Convex, b: Convex, limit: number) => ReturnType<typeof collideWith>} */
const collide = (a, b, limit) => collideWith(firstShape(a), sharp(b), limit);

// In metres: the default mSpeculativeContactDistance, within which a step looks for contacts.
const nearLimit = 0.02;

/**
 * For shapes that touch, EPA works on a shape grown by the limit, and errs in proportion. So Jolt
 * is asked about near shapes first.
 * @type {PairQuery}
 */
function distance(a, b) {
  const limit = distanceLimit(a, b);
  const found = collide(a, b, Math.min(nearLimit, limit)) ?? collide(a, b, limit);
  if (found === null) throw new Error("CollideShape found nothing within the size of the scene");
  if (found.depth >= 0) return { distance: 0 };
  return { distance: -found.depth, point_a: found.point_a, point_b: found.point_b };
}

/** @type {PairQuery} */
function penetration(a, b) {
  const found = collide(a, b, 0);
  return { hit: found !== null, ...found };
}

/**
 * The first impact, and the part of `fixed` that it is on.
 * @param {Types.TransformedShape} moving
 * @param {Types.TransformedShape} fixed
 * @param {import("../js/args.js").Triple} motion
 */
export function castAt(moving, fixed, motion) {
  const start = moving.GetCenterOfMassTransform();
  const sweep = temporary(new Jolt.RShapeCast(moving.mShape, unitScale, start, vec3(motion)));
  const base = moving.mShapePositionCOM;
  impacts.Reset();
  fixed.CastShape(sweep, castSettings, base, impacts, everyShape);
  if (!impacts.HadHit()) return null;
  const found = impacts.mHit;
  const part = found.mSubShapeID2;
  // At the start, Jolt has a point and an axis only if it is asked for the deepest point.
  if (found.mFraction === 0) return { impact: { t: 0 }, part };
  const position = sum(triple(base), triple(found.mContactPointOn2));
  return { impact: { t: found.mFraction, position, normal: normalOf(found) }, part };
}

/** @type {PairQuery} */
const cast = (a, b, args) => castAt(firstShape(a), sharp(b), args.vec("motion"))?.impact ?? null;

/** @type {(a: Convex, b: Convex) => boolean} */
export const overlap = (a, b) => collide(a, b, 0) !== null;

const collideShape = "TransformedShape.CollideShape";

export const pairOperations = freeingTemporaries({
  ...pairOperationsFor("overlap", collideShape, overlap),
  ...pairOperationsFor("distance", collideShape, distance),
  ...pairOperationsFor("penetration", collideShape, penetration),
  ...pairOperationsFor("cast", "TransformedShape.CastShape", cast),
});
