// A ray takes a direction of any length and a greatest t. A segment is the ray along its
// displacement, which rounds to binary32, as far as t = 1.

import { rayOperationsFor } from "../js/convex.js";
import { displacement, yUpToZUp, zUpToYUp } from "../js/placement.js";
import { adapted, direct } from "../js/serve.js";
import { aabb, convex, halfSpace, place, RAPIER, triple, vector, xyz } from "./repack.js";

/** @import { Args, Triple } from "../js/args.js" */
/** @import { Placed } from "./repack.js" */
/** @typedef {{ ray: RAPIER.Ray, maxToi: number }} Path */

// The largest binary32, which Rapier's own code uses for a ray without an end.
const unbounded = 3.4028234663852886e38;

/** @type {(args: Args) => Path} */
const ray = (args) => ({
  ray: new RAPIER.Ray(vector(args, "from"), vector(args, "dir")),
  maxToi: unbounded,
});

/** @type {(ray: import("../js/convex.js").Ray) => Path} */
export const pathOf = ({ from, dir, maxT }) => ({
  ray: new RAPIER.Ray(xyz(from), xyz(dir)),
  maxToi: Math.min(maxT, unbounded),
});

/** @type {(from: Triple, to: Triple) => Path} */
const segment = (from, to) => ({
  ray: new RAPIER.Ray(xyz(from), xyz(displacement(from, to))),
  maxToi: 1,
});

/** @param {Args} args */
const fromTo = (args) => segment(args.vec("from"), args.vec("to"));

/** @param {Args} args */
const triangle = (args) =>
  place(new RAPIER.Triangle(vector(args, "a"), vector(args, "b"), vector(args, "c")));

/**
 * @param {Path} path
 * @param {Placed} target
 * @returns {{ t: number, normal: Triple } | null}
 */
function cast({ ray, maxToi }, { shape, position, rotation }, { solid } = { solid: true }) {
  const hit = shape.castRayAndGetNormal(ray, position, rotation, maxToi, solid);
  return hit === null ? null : { t: hit.timeOfImpact, normal: triple(hit.normal) };
}

/**
 * Where a path crosses a surface, from either side.
 * @type {(path: Path, target: Placed) => { t: number } | null}
 */
function cross(path, target) {
  const hit = cast(path, target, { solid: false });
  return hit === null ? null : { t: hit.t };
}

/** @type {import("../js/serve.js").Operations} */
export const rayOperations = {
  ...rayOperationsFor("Shape.castRayAndGetNormal", (given, shape) =>
    cast(pathOf(given), convex(shape)),
  ),

  "aabb.intersects_segment": adapted("Cuboid.intersectsRay", (args) => {
    const [{ ray, maxToi }, { shape, position, rotation }] = [fromTo(args), aabb(args, "box")];
    return shape.intersectsRay(ray, position, rotation, maxToi);
  }),

  "geometry3d.ray_intersects_triangle": direct("Triangle.castRayAndGetNormal", (args) =>
    cross(ray(args), triangle(args)),
  ),

  "geometry3d.segment_intersects_cylinder": adapted("Cylinder.castRayAndGetNormal", (args) => {
    const cylinder = place(new RAPIER.Cylinder(args.real("height") / 2, args.real("radius")));
    const hit = cast(segment(zUpToYUp(args.vec("from")), zUpToYUp(args.vec("to"))), cylinder);
    return hit === null ? null : { t: hit.t, normal: yUpToZUp(hit.normal) };
  }),

  "geometry3d.segment_intersects_sphere": adapted("Ball.castRayAndGetNormal", (args) => {
    const ball = new RAPIER.Ball(args.real("sphere_radius"));
    return cast(fromTo(args), place(ball, args.vec("sphere_position")));
  }),

  "geometry3d.segment_intersects_triangle": adapted("Triangle.castRayAndGetNormal", (args) =>
    cross(fromTo(args), triangle(args)),
  ),

  "plane.intersects_ray": adapted("HalfSpace.castRayAndGetNormal", (args) =>
    cross(ray(args), halfSpace(args, "plane")),
  ),

  "plane.intersects_segment": adapted("HalfSpace.castRayAndGetNormal", (args) =>
    cross(segment(args.vec("begin"), args.vec("end")), halfSpace(args, "plane")),
  ),
};
