// PlayCanvas documents a ray's direction as normalized, and its rays have no length.

import { castUnitRay } from "../js/rays.js";
import { adapted, direct } from "../js/serve.js";
import { directionAndLength } from "../js/unit.js";
import { BoundingSphere, Ray, Tri, Vec3 } from "./engine.js";
import { box, orientedBox, plane, sphere, triple, vector } from "./repack.js";

/** @import { Args } from "../js/args.js" */
/** @typedef {{ intersectsRay(ray: Ray, point: Vec3): boolean }} Target */

/** @param {Args} args */
const triangle = (args) => new Tri(vector(args, "a"), vector(args, "b"), vector(args, "c"));

/** @type {(args: Args, target: Target) => number[] | null} */
function castRay(args, target) {
  const { direction } = directionAndLength(args.vec("dir"));
  const ray = new Ray(vector(args, "from"), new Vec3(...direction));
  const point = new Vec3();
  return target.intersectsRay(ray, point) ? triple(point) : null;
}

/**
 * Casts the segment `from`, `to` as a unit ray, and drops a hit that lies past the end.
 * @type {(args: Args, target: Target) => number[] | null}
 */
function castSegment(args, target) {
  const from = vector(args, "from");
  const { direction, length } = directionAndLength(triple(vector(args, "to").sub(from)));
  const point = new Vec3();
  if (!target.intersectsRay(new Ray(from, new Vec3(...direction)), point)) return null;
  // A NaN distance keeps the hit, so that the judge sees it.
  return from.distance(point) > length ? null : triple(point);
}

/** @type {(args: Args, target: Target) => object | null} */
const impact = (args, target) =>
  castUnitRay(args, (from, direction) => {
    const [ray, point] = [new Ray(new Vec3(...from), new Vec3(...direction)), new Vec3()];
    return target.intersectsRay(ray, point) ? { position: triple(point) } : null;
  });

/** @type {import("../js/serve.js").Operations} */
export const rayOperations = {
  // From inside, intersectsRay gives the exit, which the segment need not reach to be in the box.
  "aabb.intersects_segment": adapted("BoundingBox.intersectsRay", (args) => {
    const target = box(args, "box");
    return target.containsPoint(vector(args, "from")) || castSegment(args, target) !== null;
  }),

  "geometry3d.ray_intersects_triangle": adapted("Tri.intersectsRay", (args) =>
    castRay(args, triangle(args)),
  ),

  "geometry3d.segment_intersects_sphere": adapted("BoundingSphere.intersectsRay", (args) => {
    const ball = new BoundingSphere(vector(args, "sphere_position"), args.real("sphere_radius"));
    const position = castSegment(args, ball);
    return position === null ? null : { position };
  }),

  "geometry3d.segment_intersects_triangle": adapted("Tri.intersectsRay", (args) =>
    castSegment(args, triangle(args)),
  ),

  "plane.intersects_ray": adapted("Plane.intersectsRay", (args) =>
    castRay(args, plane(args, "plane")),
  ),

  "plane.intersects_segment": direct("Plane.intersectsLine", (args) => {
    const [begin, end, point] = [vector(args, "begin"), vector(args, "end"), new Vec3()];
    return plane(args, "plane").intersectsLine(begin, end, point) ? triple(point) : null;
  }),

  "ray.bounds": adapted("BoundingBox.intersectsRay", (args) => impact(args, box(args, "shape"))),

  "ray.box": adapted("OrientedBox.intersectsRay", (args) =>
    impact(args, orientedBox(args, "shape")),
  ),

  "ray.sphere": adapted("BoundingSphere.intersectsRay", (args) =>
    impact(args, sphere(args, "shape")),
  ),

  "ray.triangle": adapted("Tri.intersectsRay", (args) =>
    impact(args, triangle(args.parts("shape"))),
  ),
};
