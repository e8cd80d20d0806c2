// A ray of cannon-es is a segment, and meets the surface of a body from either side.

import { finiteRay, rayOperationsFor } from "../js/convex.js";
import { lengthOf, scaled, sum } from "../js/placement.js";
import { direct } from "../js/serve.js";
import { body, CANNON, triple, vec3 } from "./repack.js";

/** @import { Args, Triple } from "../js/args.js" */
/** @import { Convex, Pose, RayQuery } from "../js/convex.js" */

/** @type {(from: Triple, to: Triple, shape: Convex) => CANNON.RaycastResult | null} */
function firstHit(from, to, shape) {
  const [ray, hit] = [new CANNON.Ray(vec3(from), vec3(to)), new CANNON.RaycastResult()];
  ray.mode = CANNON.Ray.CLOSEST;
  ray.intersectBody(body(shape), hit);
  return hit.hasHit ? hit : null;
}

/** @type {(args: Args, shape: Convex) => CANNON.RaycastResult | null} */
const segmentHit = (args, shape) => firstHit(args.vec("from"), args.vec("to"), shape);

/**
 * The normal of a Trimesh is that of its front whichever side is hit, so a triangle's is left out.
 * @type {RayQuery}
 */
function raycast(path, shape) {
  const { from, dir, maxT } = finiteRay(path, shape);
  const hit = firstHit(from, sum(from, scaled(dir, maxT)), shape);
  if (hit === null) return null;
  const normal = shape.kind === "triangle" ? undefined : triple(hit.hitNormalWorld);
  return { t: hit.distance / lengthOf(dir), position: triple(hit.hitPointWorld), normal };
}

/** @type {Pose["rotation"]} */
const rotation = [0, 0, 0, 1];

export const rayOperations = {
  ...rayOperationsFor("Ray.intersectBody", raycast, ["sphere", "box", "triangle", "bounds"]),

  "geometry3d.segment_intersects_sphere": direct("Ray.intersectBody", (args) => {
    const [position, radius] = [args.vec("sphere_position"), args.real("sphere_radius")];
    const hit = segmentHit(args, { kind: "sphere", radius, position, rotation });
    return hit && { position: triple(hit.hitPointWorld), normal: triple(hit.hitNormalWorld) };
  }),

  "geometry3d.segment_intersects_triangle": direct("Ray.intersectBody", (args) => {
    const points = ["a", "b", "c"].map((key) => args.vec(key));
    const hit = segmentHit(args, { kind: "triangle", points, position: [0, 0, 0], rotation });
    return hit && triple(hit.hitPointWorld);
  }),
};
