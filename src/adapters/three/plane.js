import { Plane, Vector3 } from "three";

import { adapted, direct } from "../js/serve.js";
import { anyPlane, corners, line, planeResult, pointOrMiss, unitPlane } from "./repack.js";
import { unitRay, vector } from "./repack.js";
import { hitAsIn, sameAs } from "./twins.js";

/**
 * three has a function of its own for projecting the origin, and one for a plane through it.
 * @type {(plane: Plane, point: Vector3) => Vector3}
 */
function project(plane, point) {
  if (point.equals(new Vector3())) return plane.coplanarPoint(new Vector3());
  if (plane.constant === 0) return point.projectOnPlane(plane.normal);
  return plane.projectPoint(point, new Vector3());
}

/** @type {import("../js/serve.js").Operations} */
export const planeOperations = {
  "plane.distance_to": direct("Plane.distanceToPoint", (args) =>
    unitPlane(args, "plane").distanceToPoint(vector(args, "point")),
  ),

  "plane.from_points": direct("Plane.setFromCoplanarPoints", (args) => {
    const triangle = corners(args);
    const plane = new Plane().setFromCoplanarPoints(triangle.a, triangle.b, triangle.c);
    return planeResult(sameAs(plane, { "Triangle.getPlane": triangle.getPlane(new Plane()) }));
  }),

  "plane.intersects_ray": adapted("Ray.intersectPlane", (args) => {
    const [ray, plane] = [unitRay(args), unitPlane(args, "plane")];
    const hit = ray.intersectPlane(plane, new Vector3());
    return pointOrMiss(hitAsIn(hit, { "Ray.intersectsPlane": ray.intersectsPlane(plane) }));
  }),

  "plane.intersects_segment": direct("Plane.intersectLine", (args) =>
    pointOrMiss(unitPlane(args, "plane").intersectLine(line(args, "begin", "end"), new Vector3())),
  ),

  "plane.negated": direct("Plane.negate", (args) => planeResult(anyPlane(args, "plane").negate())),

  "plane.normalized": direct("Plane.normalize", (args) =>
    planeResult(anyPlane(args, "plane").normalize()),
  ),

  "plane.project": direct("Plane.projectPoint", (args) =>
    project(unitPlane(args, "plane"), vector(args, "point")).toArray(),
  ),
};
