// A point against a shape.

import { closestOperationsFor } from "../js/convex.js";
import { adapted, direct } from "../js/serve.js";
import { requireUnitNormal } from "../js/unit.js";
import { aabb, bounds, capsule, convex, halfSpace, segment, triple, vector } from "./repack.js";

/** @import { Args } from "../js/args.js" */
/** @import { Placed } from "./repack.js" */

/** @type {(target: Placed, args: Args) => boolean} */
const contains = ({ shape, position, rotation }, args) =>
  shape.containsPoint(position, rotation, vector(args, "point"));

/**
 * The nearest point of the shape, or of its surface if it is not solid.
 * @type {(target: Placed, args: Args, options?: { solid: boolean }) => number[]}
 */
const project = ({ shape, position, rotation }, args, { solid } = { solid: true }) =>
  triple(shape.projectPoint(position, rotation, vector(args, "point"), solid).point);

/** @type {import("../js/serve.js").Operations} */
export const pointOperations = {
  ...closestOperationsFor("Shape.projectPoint", (shape, args) => project(convex(shape), args)),

  "aabb.has_point": adapted("Cuboid.containsPoint", (args) => contains(aabb(args, "box"), args)),

  "bounds.closest_point": adapted("Cuboid.projectPoint", (args) =>
    project(bounds(args, "box"), args),
  ),

  "bounds.contains": adapted("Cuboid.containsPoint", (args) => contains(bounds(args, "box"), args)),

  "capsule.closest_point": adapted("Capsule.projectPoint", (args) =>
    project(capsule(args, "capsule"), args),
  ),

  "capsule.contains": adapted("Capsule.containsPoint", (args) =>
    contains(capsule(args, "capsule"), args),
  ),

  "geometry3d.get_closest_point_to_segment": direct("Segment.projectPoint", (args) =>
    project(segment(args, "s1", "s2"), args),
  ),

  // A half-space normalizes its normal, and the wire's projection does not.
  "plane.project": adapted("HalfSpace.projectPoint", (args) => {
    requireUnitNormal(args.parts("plane").vec("normal"));
    return project(halfSpace(args, "plane"), args, { solid: false });
  }),
};
