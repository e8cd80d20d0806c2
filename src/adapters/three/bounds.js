import { Box3, Frustum, Plane, Sphere, Vector3 } from "three";

import { requireUnitNormal } from "../js/unit.js";
import { bounds, boxResult, vector } from "./repack.js";

/**
 * A frustum's side is inward, with n·p + w ≥ 0 inside, on the wire and in three alike.
 * @type {import("./repack.js").Reader<Plane>}
 */
function frustumSide(sides, index) {
  const [x, y, z, w] = sides.list(index, 4, (numbers, i) => numbers.real(i));
  return new Plane(new Vector3(...requireUnitNormal([x, y, z])), w);
}

/** @type {import("../js/serve.js").Operations} */
export const boundsOperations = {
  "bounds.closest_point": (args) =>
    bounds(args, "box").clampPoint(vector(args, "point"), new Vector3()).toArray(),

  "bounds.contains": (args) => bounds(args, "box").containsPoint(vector(args, "point")),

  "bounds.from_center_radius": (args) =>
    boxResult(new Sphere(vector(args, "center"), args.real("radius")).getBoundingBox(new Box3())),

  "bounds.merge": (args) => boxResult(bounds(args, "a").union(bounds(args, "b"))),

  "bounds.overlaps": (args) => bounds(args, "a").intersectsBox(bounds(args, "b")),

  "frustum.intersects": (args) =>
    new Frustum(...args.list("frustum", 6, frustumSide)).intersectsBox(bounds(args, "box")),
};
