// Jolt's rays are segments: an origin and a displacement, which rounds to binary32.

import { centeredBox } from "../js/boxes.js";
import { freeingTemporaries } from "../js/cleanup.js";
import { finiteRay, rayOperationsFor } from "../js/convex.js";
import { displacement, dot, scaled, yUpToZUp, zUpToYUp } from "../js/placement.js";
import { adapted } from "../js/serve.js";
import { Jolt, temporary } from "./memory.js";
import { plane, rvec3, triple, vec3 } from "./repack.js";
import { box, cylinder, everyShape, place, sharp, sphere, triangleMesh } from "./shapes.js";

/** @import Types from "jolt-physics/wasm" */
/** @import { Args, Triple } from "../js/args.js" */

const asSolid = new Jolt.RayCastSettings();

export const fromEitherSide = new Jolt.RayCastSettings();
fromEitherSide.SetBackFaceMode(Jolt.EBackFaceMode_CollideWithBackFaces);
fromEitherSide.mTreatConvexAsSolid = false;

/** @type {(from: Triple, to: Triple) => Types.RRayCast} */
const segment = (from, to) =>
  temporary(new Jolt.RRayCast(rvec3(from), vec3(displacement(from, to))));

/**
 * A ray as a segment that ends at `maxT`, which is past the shape unless the ray ends sooner.
 * @param {import("../js/convex.js").Ray} path
 * @param {import("../js/convex.js").Convex} shape
 */
export function segmentOf(path, shape) {
  const { from, dir, maxT } = finiteRay(path, shape);
  return { ray: temporary(new Jolt.RRayCast(rvec3(from), vec3(scaled(dir, maxT)))), maxT };
}

/** @param {Args} args */
const fromTo = (args) => segment(args.vec("from"), args.vec("to"));

/**
 * @param {Types.RRayCast} ray
 * @param {Types.TransformedShape} target
 * @param {Types.RayCastSettings} settings
 */
export function firstHit(ray, target, settings) {
  const collector = temporary(new Jolt.CastRayClosestHitCollisionCollector());
  target.CastRay(ray, settings, collector, everyShape);
  return collector.HadHit() ? collector.mHit : null;
}

/** @type {(ray: Types.RRayCast, surface: Types.TransformedShape) => { t: number } | null} */
function cross(ray, surface) {
  const hit = firstHit(ray, surface, fromEitherSide);
  return hit === null ? null : { t: hit.mFraction };
}

/**
 * A hit has no normal of its own. Jolt documents asking the shape for it, at the hit's point.
 * A hit at the very start need not be on the surface, so there it is not asked.
 * @param {Types.RRayCast} ray
 * @param {Types.TransformedShape} solid
 * @returns {{ t: number, normal?: Triple } | null}
 */
function enter(ray, solid, settings = asSolid) {
  const hit = firstHit(ray, solid, settings);
  if (hit === null) return null;
  if (hit.mFraction === 0) return { t: 0 };
  const point = ray.GetPointOnRay(hit.mFraction);
  const normal = triple(solid.GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point));
  return { t: hit.mFraction, normal };
}

/**
 * A shape's normal knows nothing of the ray. On an edge it may be that of the face which the ray
 * does not enter, and a mesh's is that of its front. One that does not face the ray is left out.
 * @type {import("../js/convex.js").RayQuery}
 */
function raycast(path, shape) {
  const { ray, maxT } = segmentOf(path, shape);
  const hit = enter(ray, sharp(shape), shape.kind === "triangle" ? fromEitherSide : asSolid);
  if (hit === null) return null;
  const isRound = shape.kind === "sphere" || shape.kind === "capsule";
  const facesAway = !isRound && hit.normal !== undefined && dot(hit.normal, path.dir) > 0;
  return {
    t: hit.t * maxT,
    position: triple(ray.GetPointOnRay(hit.t)),
    normal: facesAway ? undefined : hit.normal,
  };
}

export const rayOperations = freeingTemporaries({
  ...rayOperationsFor("TransformedShape.CastRay", raycast),

  "aabb.intersects_segment": adapted(
    "TransformedShape.CastRay",
    (args) => firstHit(fromTo(args), box(centeredBox(args, "box")), asSolid) !== null,
  ),

  "geometry3d.segment_intersects_cylinder": adapted("TransformedShape.CastRay", (args) => {
    const ray = segment(zUpToYUp(args.vec("from")), zUpToYUp(args.vec("to")));
    const hit = enter(ray, cylinder(args.real("height"), args.real("radius")));
    return hit === null ? null : { t: hit.t, normal: hit.normal && yUpToZUp(hit.normal) };
  }),

  "geometry3d.segment_intersects_sphere": adapted("TransformedShape.CastRay", (args) =>
    enter(fromTo(args), sphere(args.vec("sphere_position"), args.real("sphere_radius"))),
  ),

  "geometry3d.segment_intersects_triangle": adapted("TransformedShape.CastRay", (args) =>
    cross(fromTo(args), triangleMesh(["a", "b", "c"].map((key) => args.vec(key)))),
  ),

  "plane.intersects_segment": adapted("TransformedShape.CastRay", (args) => {
    const surface = place(new Jolt.PlaneShapeSettings(plane(args, "plane")));
    return cross(segment(args.vec("begin"), args.vec("end")), surface);
  }),
});
