import { Box3, Sphere, Vector3 } from "three";

import { direct } from "../js/serve.js";
import { bounds, boxResult, vector } from "./repack.js";

/** @type {import("../js/serve.js").Operations} */
export const boundsOperations = {
  "bounds.closest_point": direct("Box3.clampPoint", (args) =>
    bounds(args, "box").clampPoint(vector(args, "point"), new Vector3()).toArray(),
  ),

  "bounds.contains": direct("Box3.containsPoint", (args) =>
    bounds(args, "box").containsPoint(vector(args, "point")),
  ),

  "bounds.from_center_radius": direct("Sphere.getBoundingBox", (args) =>
    boxResult(new Sphere(vector(args, "center"), args.real("radius")).getBoundingBox(new Box3())),
  ),

  "bounds.merge": direct("Box3.union", (args) =>
    boxResult(bounds(args, "a").union(bounds(args, "b"))),
  ),

  "bounds.overlaps": direct("Box3.intersectsBox", (args) =>
    bounds(args, "a").intersectsBox(bounds(args, "b")),
  ),
};
