// Vectors and boxes. An AABB is min and max, so boxes go in by their corners.

import { boundsCorners } from "../js/boxes.js";
import { adapted, direct } from "../js/serve.js";
import { unitQuaternion } from "../js/unit.js";
import { containment } from "../js/volumes.js";
import { CANNON, triple, vec3, vector } from "./repack.js";

/** @import { Args, Key } from "../js/args.js" */

/** @param {import("../js/boxes.js").Corners} corners */
const box = ({ min, max }) => new CANNON.AABB({ lowerBound: vec3(min), upperBound: vec3(max) });

/** @type {(args: Args, key: Key) => CANNON.AABB} */
const aabb = (args, key) => box(args.aabbCorners(key));

/** @type {(args: Args, key: Key) => CANNON.AABB} */
const bounds = (args, key) => box(boundsCorners(args, key));

/** @param {CANNON.AABB} box */
const boxResult = (box) => ({ min: triple(box.lowerBound), max: triple(box.upperBound) });

/** @type {(a: CANNON.AABB, b: CANNON.AABB) => object} */
function merge(a, b) {
  a.extend(b);
  return boxResult(a);
}

/** @type {import("../js/serve.js").Operations} */
export const algebraOperations = {
  "aabb.encloses": direct("AABB.contains", (args) =>
    aabb(args, "box").contains(aabb(args, "with")),
  ),

  "aabb.intersects": direct("AABB.overlaps", (args) =>
    aabb(args, "box").overlaps(aabb(args, "with")),
  ),

  "aabb.merge": direct("AABB.extend", (args) => merge(aabb(args, "box"), aabb(args, "with"))),

  "aabb.volume": direct("AABB.volume", (args) => aabb(args, "box").volume()),

  "bounds.from_center_radius": direct("Sphere.calculateWorldAABB", (args) => {
    const sphere = new CANNON.Sphere(args.real("radius"));
    const [min, max] = [new CANNON.Vec3(), new CANNON.Vec3()];
    sphere.calculateWorldAABB(vector(args, "center"), new CANNON.Quaternion(), min, max);
    return { min: triple(min), max: triple(max) };
  }),

  "bounds.from_points": direct("AABB.setFromPoints", (args) =>
    boxResult(new CANNON.AABB().setFromPoints(args.points("points").map(vec3))),
  ),

  "bounds.merge": direct("AABB.extend", (args) => merge(bounds(args, "a"), bounds(args, "b"))),

  "bounds.overlaps": direct("AABB.overlaps", (args) =>
    bounds(args, "a").overlaps(bounds(args, "b")),
  ),

  "classify.bounds_bounds": direct("AABB.contains", (args) => {
    const [a, b] = [bounds(args, "a"), bounds(args, "b")];
    return containment(a.overlaps(b), a.contains(b));
  }),

  "quat.rotate": adapted("Quaternion.vmult", (args) =>
    triple(new CANNON.Quaternion(...unitQuaternion(args, "q")).vmult(vector(args, "v"))),
  ),

  "vector.cross": direct("Vec3.cross", (args) =>
    triple(vector(args, "a").cross(vector(args, "b"))),
  ),

  "vector.dot": direct("Vec3.dot", (args) => vector(args, "a").dot(vector(args, "b"))),

  "vector.length_sq": direct("Vec3.lengthSquared", (args) => vector(args, "v").lengthSquared()),

  "vector.lerp": direct("Vec3.lerp", (args) => {
    const between = new CANNON.Vec3();
    vector(args, "a").lerp(vector(args, "b"), args.real("t"), between);
    return triple(between);
  }),

  "vector.normalize_safe": direct("Vec3.normalize", (args) => {
    const unit = vector(args, "v");
    unit.normalize();
    return triple(unit);
  }),
};
