// Frusta, `classify.*` and overlaps. Only a sphere in a frustum has three answers.

import { carriedProjection, frustumSides, projection, requireOpenGlDepth } from "../js/frusta.js";
import { adapted, direct } from "../js/serve.js";
import { requireNormal } from "../js/unit.js";
import { classifierFor } from "../js/volumes.js";
import { Frustum, Mat4, Plane, Vec3 } from "./engine.js";
import { box, orientedBox, sphere, triple, vector } from "./repack.js";

/** @import { Args, Key } from "../js/args.js" */

/** @param {number[]} numbers */
function fromMatrix(numbers) {
  const result = new Frustum();
  result.setFromMat4(new Mat4().set(numbers));
  return result;
}

/** @type {(args: Args, key: Key) => Frustum} */
function frustum(args, key) {
  const carried = carriedProjection(args, key);
  if (carried?.depth === "-1..1") return fromMatrix(carried.numbers);
  const result = new Frustum();
  frustumSides(args, key).forEach(({ normal, w }, index) =>
    result.setPlane(index, new Plane(new Vec3(...requireNormal(normal)), w)),
  );
  return result;
}

const classify = classifierFor({ sphere, bounds: box, box: orientedBox, frustum, point: vector });

/** By the number that Frustum.containsSphere gives. */
const containments = /** @type {const} */ (["outside", "intersects", "contains"]);

/** @type {import("../js/serve.js").Operations} */
export const volumeOperations = {
  ...classify("sphere", "sphere", "BoundingSphere.intersectsBoundingSphere", (a, b) =>
    a.intersectsBoundingSphere(b),
  ),
  ...classify("sphere", "point", "BoundingSphere.containsPoint", (a, b) => a.containsPoint(b)),

  ...classify("bounds", "sphere", "BoundingBox.intersectsBoundingSphere", (a, b) =>
    a.intersectsBoundingSphere(b),
  ),
  ...classify("bounds", "bounds", "BoundingBox.intersectsBoundingBox", (a, b) =>
    a.intersectsBoundingBox(b),
  ),
  ...classify("bounds", "point", "BoundingBox.containsPoint", (a, b) => a.containsPoint(b)),

  ...classify("box", "sphere", "OrientedBox.intersectsBoundingSphere", (a, b) =>
    a.intersectsBoundingSphere(b),
  ),
  ...classify("box", "point", "OrientedBox.containsPoint", (a, b) => a.containsPoint(b)),

  ...classify(
    "frustum",
    "sphere",
    "Frustum.containsSphere",
    (a, b) => containments[a.containsSphere(b)],
  ),
  ...classify("frustum", "bounds", "Frustum.containsAabb", (a, b) => a.containsAabb(b)),
  ...classify("frustum", "point", "Frustum.containsPoint", (a, b) => a.containsPoint(b)),

  "frustum.from_matrix": direct("Frustum.setFromMat4", (args) => {
    const built = fromMatrix(requireOpenGlDepth(projection(args)));
    const [right, left, bottom, top, far, near] = [0, 1, 2, 3, 4, 5];
    return [near, far, left, top, right, bottom].map((index) => {
      const { normal, distance } = built.getPlane(index, new Plane());
      return [...triple(normal), distance];
    });
  }),

  "frustum.intersects": direct("Frustum.containsAabb", (args) =>
    frustum(args, "frustum").containsAabb(box(args, "box")),
  ),

  "overlap.sphere_box": adapted("OrientedBox.intersectsBoundingSphere", (args) =>
    orientedBox(args, "b").intersectsBoundingSphere(sphere(args, "a")),
  ),

  "overlap.sphere_sphere": direct("BoundingSphere.intersectsBoundingSphere", (args) =>
    sphere(args, "a").intersectsBoundingSphere(sphere(args, "b")),
  ),
};
