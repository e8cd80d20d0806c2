// A Ray normalizes its own direction, and so do the segment tests.

import { displacement } from "../js/placement.js";
import { castUnitRay } from "../js/rays.js";
import { adapted, direct } from "../js/serve.js";
import { directionAndLength } from "../js/unit.js";
import { BoundingSphere, Cartesian3, IntersectionTests, Interval, Ray } from "./engine.js";
import { bounds, box, checked, plane, sphere, triple, vector } from "./repack.js";

/** @import { Args } from "../js/args.js" */
/** @import { AxisAlignedBoundingBox } from "./engine.js" */

const cullBackFaces = false;

/** @type {(args: Args, ...keys: string[]) => Cartesian3[]} */
const vectors = (args, ...keys) => keys.map((key) => vector(args, key));

/** @param {Args} args */
const ray = (args) => new Ray(vector(args, "from"), vector(args, "dir"));

/** @param {Cartesian3 | undefined} point */
const pointOrMiss = (point) => (point === undefined ? null : triple(point));

/** @type {(args: Args, distanceAlong: (ray: Ray) => number | undefined) => object | null} */
const impact = (args, distanceAlong) =>
  castUnitRay(args, (from, direction) => {
    const distance = distanceAlong(new Ray(new Cartesian3(...from), new Cartesian3(...direction)));
    return distance === undefined ? null : { distance };
  });

/**
 * The distance at which a ray is first in a box, if that is within `length`. Cesium gives the
 * stretch of the whole line that is in the box, as distances from the start.
 * @type {(line: Ray, target: AxisAlignedBoundingBox, length?: number) => number | undefined}
 */
function distanceInto(line, target, length = Infinity) {
  // Cesium's types leave out what this returns.
  const inside = /** @type {Interval | undefined} */ (
    IntersectionTests.rayAxisAlignedBoundingBox(line, target, new Interval())
  );
  if (inside === undefined || inside.stop < 0 || inside.start > length) return undefined;
  if (Number.isNaN(inside.start) || Number.isNaN(inside.stop)) {
    throw new Error("the interval is NaN, which is neither a hit nor a miss");
  }
  return Math.max(inside.start, 0);
}

/** @type {import("../js/serve.js").Operations} */
export const rayOperations = {
  "aabb.intersects_segment": adapted("IntersectionTests.rayAxisAlignedBoundingBox", (args) => {
    const [from, to] = vectors(args, "from", "to");
    const { direction, length } = directionAndLength(displacement(triple(from), triple(to)));
    const line = new Ray(from, new Cartesian3(...direction));
    return distanceInto(line, box(args.aabbCorners("box")), length) !== undefined;
  }),

  "geometry3d.ray_intersects_triangle": direct("IntersectionTests.rayTriangle", (args) => {
    const [a, b, c] = vectors(args, "a", "b", "c");
    return pointOrMiss(IntersectionTests.rayTriangle(ray(args), a, b, c, cullBackFaces));
  }),

  // The result is the stretch of the segment in the sphere, as distances from its start.
  "geometry3d.segment_intersects_sphere": adapted("IntersectionTests.lineSegmentSphere", (args) => {
    const [from, to, center] = vectors(args, "from", "to", "sphere_position");
    const ball = new BoundingSphere(center, args.real("sphere_radius"));
    const inside = checked(() => IntersectionTests.lineSegmentSphere(from, to, ball));
    return inside === undefined ? null : { t: inside.start / Cartesian3.distance(from, to) };
  }),

  "geometry3d.segment_intersects_triangle": direct(
    "IntersectionTests.lineSegmentTriangle",
    (args) => {
      const [from, to, a, b, c] = vectors(args, "from", "to", "a", "b", "c");
      return pointOrMiss(
        checked(() => IntersectionTests.lineSegmentTriangle(from, to, a, b, c, cullBackFaces)),
      );
    },
  ),

  "plane.intersects_ray": direct("IntersectionTests.rayPlane", (args) =>
    pointOrMiss(IntersectionTests.rayPlane(ray(args), plane(args, "plane"))),
  ),

  "plane.intersects_segment": direct("IntersectionTests.lineSegmentPlane", (args) => {
    const [begin, end] = vectors(args, "begin", "end");
    return pointOrMiss(IntersectionTests.lineSegmentPlane(begin, end, plane(args, "plane")));
  }),

  "ray.bounds": adapted("IntersectionTests.rayAxisAlignedBoundingBox", (args) => {
    const target = bounds(args, "shape");
    return impact(args, (line) => distanceInto(line, target));
  }),

  "ray.sphere": adapted("IntersectionTests.raySphere", (args) =>
    impact(args, (path) => IntersectionTests.raySphere(path, sphere(args, "shape"))?.start),
  ),

  "ray.triangle": adapted("IntersectionTests.rayTriangle", (args) =>
    castUnitRay(args, () => {
      const [a, b, c] = vectors(args.parts("shape"), "a", "b", "c");
      const point = IntersectionTests.rayTriangle(ray(args), a, b, c, cullBackFaces);
      return point === undefined ? null : { position: triple(point) };
    }),
  ),
};
