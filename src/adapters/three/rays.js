// `ray.*`. three documents a ray's direction as normalized, and gives a hit as a point.

import { Ray, Vector3 } from "three";

import { readConvex } from "../js/convex.js";
import { sum, turned } from "../js/placement.js";
import { castUnitRay } from "../js/rays.js";
import { adapted } from "../js/serve.js";
import { bounds, box, convexHull, sphere, triangle } from "./repack.js";
import { hitAsIn } from "./twins.js";

/** @import { Args } from "../js/args.js" */

/**
 * @param {Args} args
 * @param {(ray: Ray) => Vector3 | null} intersect
 * @param {(ray: Ray) => Vector3} [normalFor] the normal of a hit, if three has one
 */
const cast = (args, intersect, normalFor) =>
  castUnitRay(args, (from, direction) => {
    const ray = new Ray(new Vector3(...from), new Vector3(...direction));
    const point = intersect(ray);
    return point && { position: point.toArray(), normal: normalFor?.(ray).toArray() };
  });

/**
 * A ConvexHull has no pose, so its points are placed first.
 * @param {Args} args
 */
function hull(args) {
  const { position, rotation } = readConvex("hull", args, "shape");
  const points = args.parts("shape").points("points");
  return convexHull(points.map((point) => sum(position, turned(rotation, point))));
}

/** @type {import("../js/serve.js").Operations} */
export const rayOperations = {
  "ray.bounds": adapted("Ray.intersectBox", (args) => {
    const target = bounds(args, "shape");
    return cast(args, (ray) =>
      hitAsIn(ray.intersectBox(target, new Vector3()), {
        "Ray.intersectsBox": ray.intersectsBox(target),
      }),
    );
  }),

  "ray.box": adapted("OBB.intersectRay", (args) => {
    const target = box(args, "shape");
    return cast(args, (ray) =>
      hitAsIn(target.intersectRay(ray, new Vector3()), {
        "OBB.intersectsRay": target.intersectsRay(ray),
      }),
    );
  }),

  "ray.hull": adapted("ConvexHull.intersectRay", (args) => {
    const target = hull(args);
    return cast(args, (ray) =>
      hitAsIn(target.intersectRay(ray, new Vector3()), {
        "ConvexHull.intersectsRay": target.intersectsRay(ray),
      }),
    );
  }),

  // The two tests round differently. A hit that only the first finds is taken as a tangent.
  "ray.sphere": adapted("Ray.intersectSphere", (args) => {
    const [target, point] = [sphere(args, "shape"), new Vector3()];
    return cast(args, (ray) => {
      if (!ray.intersectsSphere(target)) return null;
      return ray.intersectSphere(target, point) ?? ray.closestPointToPoint(target.center, point);
    });
  }),

  // The normal is turned to face the ray, as in Mesh.raycast.
  "ray.triangle": adapted("Ray.intersectTriangle", (args) => {
    const [target, backfaceCulling] = [triangle(args, "shape"), false];
    return cast(
      args,
      (ray) => ray.intersectTriangle(target.a, target.b, target.c, backfaceCulling, new Vector3()),
      (ray) => {
        const normal = target.getNormal(new Vector3());
        return target.isFrontFacing(ray.direction) ? normal : normal.negate();
      },
    );
  }),
};
