// A Box3 is min and max, so boxes go in by their corners and come back as bounds.

import { Vector3 } from "three";

import { equalByCorners } from "../js/boxes.js";
import { adapted, direct } from "../js/serve.js";
import { aabb, boxResult, castSegment, unitPlane, vector } from "./repack.js";
import { sameAs } from "./twins.js";

/** @type {import("../js/serve.js").Operations} */
export const aabbOperations = {
  "aabb.encloses": direct("Box3.containsBox", (args) =>
    aabb(args, "box").containsBox(aabb(args, "with")),
  ),

  "aabb.equals": direct("Box3.equals", (args) =>
    equalByCorners(args, aabb(args, "box").equals(aabb(args, "other"))),
  ),

  "aabb.expand": direct("Box3.expandByPoint", (args) =>
    boxResult(aabb(args, "box").expandByPoint(vector(args, "point"))),
  ),

  "aabb.get_center": direct("Box3.getCenter", (args) =>
    aabb(args, "box").getCenter(new Vector3()).toArray(),
  ),

  "aabb.grow": direct("Box3.expandByScalar", (args) =>
    boxResult(
      sameAs(aabb(args, "box").expandByScalar(args.real("by")), {
        "Box3.expandByVector": aabb(args, "box").expandByVector(
          new Vector3().setScalar(args.real("by")),
        ),
      }),
    ),
  ),

  "aabb.has_point": direct("Box3.containsPoint", (args) =>
    aabb(args, "box").containsPoint(vector(args, "point")),
  ),

  "aabb.intersection": direct("Box3.intersect", (args) =>
    boxResult(aabb(args, "box").intersect(aabb(args, "with"))),
  ),

  "aabb.intersects": direct("Box3.intersectsBox", (args) =>
    aabb(args, "box").intersectsBox(aabb(args, "with")),
  ),

  "aabb.intersects_plane": direct("Box3.intersectsPlane", (args) =>
    aabb(args, "box").intersectsPlane(unitPlane(args, "plane")),
  ),

  // From inside, intersectBox gives the exit, which the segment need not reach to be in the box.
  "aabb.intersects_segment": adapted("Ray.intersectBox", (args) => {
    const box = aabb(args, "box");
    const hit = castSegment(args, (ray) => {
      const point = ray.intersectBox(box, new Vector3());
      return point !== null && box.containsPoint(ray.origin) ? ray.origin : point;
    });
    return hit !== null;
  }),

  "aabb.merge": direct("Box3.union", (args) =>
    boxResult(aabb(args, "box").union(aabb(args, "with"))),
  ),
};
