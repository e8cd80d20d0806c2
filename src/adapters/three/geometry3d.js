import { Sphere, Vector3 } from "three";

import { adapted, direct } from "../js/serve.js";
import { castSegment, corners, line, pointOrMiss, unitRay, vector } from "./repack.js";
import { sameAs } from "./twins.js";

/** @import { Ray, Triangle } from "three" */
/** @import { Args } from "../js/args.js" */

// Interpolating these between a triangle's corners gives the weights themselves.
const [unitX, unitY, unitZ] = [0, 1, 2].map((axis) => new Vector3().setComponent(axis, 1));

/** @type {(ray: Ray, triangle: Triangle) => Vector3 | null} */
function hitEitherSide(ray, { a, b, c }) {
  const backfaceCulling = false;
  return ray.intersectTriangle(a, b, c, backfaceCulling, new Vector3());
}

/** @type {(args: Args, options: { capped: boolean }) => number[]} */
function closestPoint(args, { capped }) {
  const segment = line(args, "s1", "s2");
  return segment.closestPointToPoint(vector(args, "point"), capped, new Vector3()).toArray();
}

/** @type {import("../js/serve.js").Operations} */
export const geometryOperations = {
  "geometry3d.get_closest_point_to_segment": direct("Line3.closestPointToPoint", (args) =>
    closestPoint(args, { capped: true }),
  ),

  "geometry3d.get_closest_point_to_segment_uncapped": direct("Line3.closestPointToPoint", (args) =>
    closestPoint(args, { capped: false }),
  ),

  "geometry3d.get_closest_points_between_segments": direct("Line3.distanceSqToLine3", (args) => {
    const [onP, onQ] = [new Vector3(), new Vector3()];
    line(args, "p1", "p2").distanceSqToLine3(line(args, "q1", "q2"), onP, onQ);
    return [onP.toArray(), onQ.toArray()];
  }),

  // For a degenerate triangle three returns null and zeroes the target, which is the wire's form.
  "geometry3d.get_triangle_barycentric_coords": direct("Triangle.getBarycoord", (args) => {
    const [point, weights, blend] = [vector(args, "point"), new Vector3(), new Vector3()];
    corners(args).getBarycoord(point, weights);
    corners(args).getInterpolation(point, unitX, unitY, unitZ, blend);
    return sameAs(weights, { "Triangle.getInterpolation": blend }).toArray();
  }),

  "geometry3d.ray_intersects_triangle": adapted("Ray.intersectTriangle", (args) =>
    pointOrMiss(hitEitherSide(unitRay(args), corners(args))),
  ),

  "geometry3d.segment_intersects_sphere": adapted("Ray.intersectSphere", (args) => {
    const sphere = new Sphere(vector(args, "sphere_position"), args.real("sphere_radius"));
    const hit = castSegment(args, (ray) => ray.intersectSphere(sphere, new Vector3()));
    return hit === null ? null : { position: hit.toArray() };
  }),

  "geometry3d.segment_intersects_triangle": adapted("Ray.intersectTriangle", (args) =>
    pointOrMiss(castSegment(args, (ray) => hitEitherSide(ray, corners(args)))),
  ),
};
