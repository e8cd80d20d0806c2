import { equalByCorners } from "../js/boxes.js";
import { direct } from "../js/serve.js";
import { Cartesian3, Intersect } from "./engine.js";
import { bounds, box, plane, triple, vector } from "./repack.js";

/** @import { Args, Key } from "../js/args.js" */
/** @import { AxisAlignedBoundingBox } from "./engine.js" */

/** @type {(args: Args, key: Key) => AxisAlignedBoundingBox} */
const aabb = (args, key) => box(args.aabbCorners(key));

/** @type {import("../js/serve.js").Operations} */
export const boxOperations = {
  "aabb.equals": direct("AxisAlignedBoundingBox.equals", (args) =>
    equalByCorners(args, aabb(args, "box").equals(aabb(args, "other"))),
  ),

  "aabb.get_center": direct("AxisAlignedBoundingBox.center", (args) =>
    triple(aabb(args, "box").center),
  ),

  "aabb.intersects": direct("AxisAlignedBoundingBox.intersectAxisAlignedBoundingBox", (args) =>
    aabb(args, "box").intersectAxisAlignedBoundingBox(aabb(args, "with")),
  ),

  "aabb.intersects_plane": direct(
    "AxisAlignedBoundingBox.intersectPlane",
    (args) => aabb(args, "box").intersectPlane(plane(args, "plane")) === Intersect.INTERSECTING,
  ),

  "bounds.closest_point": direct("Cartesian3.clamp", (args) => {
    const { minimum, maximum } = bounds(args, "box");
    return triple(Cartesian3.clamp(vector(args, "point"), minimum, maximum, new Cartesian3()));
  }),

  "bounds.overlaps": direct("AxisAlignedBoundingBox.intersectAxisAlignedBoundingBox", (args) =>
    bounds(args, "a").intersectAxisAlignedBoundingBox(bounds(args, "b")),
  ),
};
