// Vectors, planes and bounds. A PxBounds3 is min and max, so a box goes in by its corners.

import { boundsCorners } from "../js/boxes.js";
import { freeingTemporaries } from "../js/cleanup.js";
import { adapted, direct } from "../js/serve.js";
import { unitQuaternion } from "../js/unit.js";
import { containment } from "../js/volumes.js";
import { PhysX, temporary } from "./engine.js";
import { triple, vec3, vector } from "./repack.js";

/** @import Types from "physx-js-webidl" */
/** @import { Args, Key } from "../js/args.js" */

/** @param {import("../js/boxes.js").Corners} corners */
const box = ({ min, max }) => temporary(new PhysX.PxBounds3(vec3(min), vec3(max)));

/** @type {(args: Args, key: Key) => Types.PxBounds3} */
const aabb = (args, key) => box(args.aabbCorners(key));

/** @type {(args: Args, key: Key) => Types.PxBounds3} */
const bounds = (args, key) => box(boundsCorners(args, key));

/** @param {Types.PxBounds3} box */
const boxResult = (box) => ({ min: triple(box.minimum), max: triple(box.maximum) });

/**
 * PhysX's plane is n·p + d = 0, so its d is the wire's negated.
 * @param {Args} args
 */
function plane(args) {
  const parts = args.parts("plane");
  return temporary(new PhysX.PxPlane(...parts.vec("normal"), -parts.real("d")));
}

/** @param {Types.PxPlane} plane */
const planeResult = ({ n, d }) => ({ normal: triple(n), d: -d });

export const algebraOperations = freeingTemporaries({
  "aabb.encloses": direct("PxBounds3.isInside", (args) =>
    aabb(args, "with").isInside(aabb(args, "box")),
  ),

  "aabb.expand": direct("PxBounds3.include", (args) => {
    const grown = aabb(args, "box");
    grown.include(vector(args, "point"));
    return boxResult(grown);
  }),

  "aabb.get_center": direct("PxBounds3.getCenter", (args) => triple(aabb(args, "box").getCenter())),

  "aabb.grow": direct("PxBounds3.fattenFast", (args) => {
    const grown = aabb(args, "box");
    grown.fattenFast(args.real("by"));
    return boxResult(grown);
  }),

  "aabb.has_point": direct("PxBounds3.contains", (args) =>
    aabb(args, "box").contains(vector(args, "point")),
  ),

  "aabb.intersects": direct("PxBounds3.intersects", (args) =>
    aabb(args, "box").intersects(aabb(args, "with")),
  ),

  "bounds.contains": direct("PxBounds3.contains", (args) =>
    bounds(args, "box").contains(vector(args, "point")),
  ),

  "bounds.from_points": direct("PxBounds3.include", (args) => {
    const around = temporary(new PhysX.PxBounds3());
    around.setEmpty();
    for (const point of args.points("points")) around.include(vec3(point));
    return boxResult(around);
  }),

  "bounds.overlaps": direct("PxBounds3.intersects", (args) =>
    bounds(args, "a").intersects(bounds(args, "b")),
  ),

  "classify.bounds_bounds": direct("PxBounds3.isInside", (args) => {
    const [a, b] = [bounds(args, "a"), bounds(args, "b")];
    return containment(a.intersects(b), b.isInside(a));
  }),

  "classify.bounds_point": direct("PxBounds3.contains", (args) =>
    bounds(args, "a").contains(vector(args, "b")),
  ),

  "plane.distance_to": direct("PxPlane.distance", (args) =>
    plane(args).distance(vector(args, "point")),
  ),

  "plane.from_points": direct("PxPlane", (args) => {
    const [a, b, c] = ["a", "b", "c"].map((key) => vector(args, key));
    return planeResult(temporary(new PhysX.PxPlane(a, b, c)));
  }),

  "plane.normalized": direct("PxPlane.normalize", (args) => {
    const scaled = plane(args);
    scaled.normalize();
    return planeResult(scaled);
  }),

  "plane.project": direct("PxPlane.project", (args) =>
    triple(plane(args).project(vector(args, "point"))),
  ),

  "quat.rotate": adapted("PxQuat.rotate", (args) =>
    triple(temporary(new PhysX.PxQuat(...unitQuaternion(args, "q"))).rotate(vector(args, "v"))),
  ),

  "vector.cross": direct("PxVec3.cross", (args) =>
    triple(vector(args, "a").cross(vector(args, "b"))),
  ),

  "vector.dot": direct("PxVec3.dot", (args) => vector(args, "a").dot(vector(args, "b"))),

  "vector.length_sq": direct("PxVec3.magnitudeSquared", (args) =>
    vector(args, "v").magnitudeSquared(),
  ),

  "vector.normalize_safe": direct("PxVec3.getNormalized", (args) =>
    triple(vector(args, "v").getNormalized()),
  ),
});
