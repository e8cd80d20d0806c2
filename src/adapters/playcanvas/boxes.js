// Bounding volumes. PlayCanvas says only whether shapes meet, so a contact has no normal or depth.

import { direct } from "../js/serve.js";
import { BoundingBox, Vec3 } from "./engine.js";
import { box, sphere, transform, triple, vector } from "./repack.js";

/** @param {BoundingBox} result */
const boxResult = ({ center, halfExtents }) => ({
  center: triple(center),
  half_size: triple(halfExtents),
});

/** @type {(a: BoundingBox, b: BoundingBox) => unknown} */
function merge(a, b) {
  a.add(b);
  return boxResult(a);
}

/** @type {import("../js/serve.js").Operations} */
export const boxOperations = {
  "aabb.equals": direct("BoundingBox.equals", (args) =>
    box(args, "box").equals(box(args, "other")),
  ),

  "aabb.get_center": direct("BoundingBox.center", (args) => triple(box(args, "box").center)),

  "aabb.has_point": direct("BoundingBox.containsPoint", (args) =>
    box(args, "box").containsPoint(vector(args, "point")),
  ),

  "aabb.intersects": direct("BoundingBox.intersectsBoundingBox", (args) =>
    box(args, "box").intersectsBoundingBox(box(args, "with")),
  ),

  "aabb.merge": direct("BoundingBox.add", (args) => merge(box(args, "box"), box(args, "with"))),

  "bounds.closest_point": direct("BoundingBox.closestPoint", (args) =>
    triple(box(args, "box").closestPoint(vector(args, "point"))),
  ),

  "bounds.contains": direct("BoundingBox.containsPoint", (args) =>
    box(args, "box").containsPoint(vector(args, "point")),
  ),

  "bounds.from_center_radius": direct("new BoundingBox", (args) => {
    const radius = args.real("radius");
    return boxResult(new BoundingBox(vector(args, "center"), new Vec3(radius, radius, radius)));
  }),

  "bounds.from_points": direct("BoundingBox.compute", (args) => {
    const around = new BoundingBox();
    around.compute(args.points("points").flat());
    return boxResult(around);
  }),

  "bounds.merge": direct("BoundingBox.add", (args) => merge(box(args, "a"), box(args, "b"))),

  "bounds.overlaps": direct("BoundingBox.intersectsBoundingBox", (args) =>
    box(args, "a").intersectsBoundingBox(box(args, "b")),
  ),

  "bounds.transformed": direct("BoundingBox.setFromTransformedAabb", (args) => {
    const around = new BoundingBox();
    around.setFromTransformedAabb(box(args, "box"), transform(args));
    return boxResult(around);
  }),

  "contact.sphere_vs_box": direct("BoundingBox.intersectsBoundingSphere", (args) => ({
    hit: box(args, "box").intersectsBoundingSphere(sphere(args, "sphere")),
  })),

  "contact.sphere_vs_sphere": direct("BoundingSphere.intersectsBoundingSphere", (args) => ({
    hit: sphere(args, "a").intersectsBoundingSphere(sphere(args, "b")),
  })),
};
