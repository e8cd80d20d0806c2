// Only the triangle test heeds a ray's length, so it is the only one that takes a segment.

import { Ray } from "@babylonjs/core/Culling/ray.core.js";

import { readRay } from "../js/convex.js";
import { adapted, direct } from "../js/serve.js";
import { plane, vector } from "./repack.js";

/** @import { Args } from "../js/args.js" */

/** @param {Args} args */
const ray = (args) => new Ray(vector(args, "from"), vector(args, "dir"));

/** @type {(path: Ray, args: Args) => { distance: number } | null} */
const hitTriangle = (path, args) =>
  path.intersectsTriangle(vector(args, "a"), vector(args, "b"), vector(args, "c"));

/** @type {import("../js/serve.js").Operations} */
export const rayOperations = {
  "geometry3d.ray_intersects_triangle": direct("Ray.intersectsTriangle", (args) => {
    const hit = hitTriangle(ray(args), args);
    return hit === null ? null : { t: hit.distance };
  }),

  "geometry3d.segment_intersects_triangle": adapted("Ray.intersectsTriangle", (args) => {
    const segment = Ray.CreateNewFromTo(vector(args, "from"), vector(args, "to"));
    const hit = hitTriangle(segment, args);
    return hit === null ? null : { t: hit.distance / segment.length };
  }),

  "plane.intersects_ray": direct("Ray.intersectsPlane", (args) => {
    const t = ray(args).intersectsPlane(plane(args, "plane"));
    return t === null ? null : { t };
  }),

  // Ray.epsilon widens a triangle, by 0.001 of it unless it is set.
  "ray.triangle": direct("Ray.intersectsTriangle", (args) => {
    const [length, epsilon] = [readRay(args).maxT, 0];
    const path = new Ray(vector(args, "from"), vector(args, "dir"), length, epsilon);
    const hit = hitTriangle(path, args.parts("shape"));
    return hit === null ? null : { t: hit.distance };
  }),
};
