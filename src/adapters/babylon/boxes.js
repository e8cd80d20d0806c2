// Bounding volumes. Babylon says only whether shapes meet, so a contact has no normal or depth.

import { BoundingBox } from "@babylonjs/core/Culling/boundingBox.js";
import { BoundingInfo } from "@babylonjs/core/Culling/boundingInfo.js";
import { BoundingSphere } from "@babylonjs/core/Culling/boundingSphere.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";

import { direct } from "../js/serve.js";
import { aabb, bounds, sphere, vector } from "./repack.js";

/** @param {BoundingInfo} box */
const boxResult = (box) => ({ min: box.minimum.asArray(), max: box.maximum.asArray() });

/** @type {import("../js/serve.js").Operations} */
export const boxOperations = {
  "aabb.expand": direct("BoundingInfo.encapsulate", (args) =>
    boxResult(aabb(args, "box").encapsulate(vector(args, "point"))),
  ),

  "aabb.get_center": direct("BoundingBox.center", (args) =>
    aabb(args, "box").boundingBox.center.asArray(),
  ),

  "aabb.has_point": direct("BoundingBox.intersectsPoint", (args) =>
    aabb(args, "box").boundingBox.intersectsPoint(vector(args, "point")),
  ),

  "aabb.intersects": direct("BoundingBox.Intersects", (args) =>
    BoundingBox.Intersects(aabb(args, "box").boundingBox, aabb(args, "with").boundingBox),
  ),

  "aabb.merge": direct("BoundingInfo.encapsulateBoundingInfo", (args) =>
    boxResult(aabb(args, "box").encapsulateBoundingInfo(aabb(args, "with"))),
  ),

  "bounds.closest_point": direct("Vector3.Clamp", (args) => {
    const { minimum, maximum } = bounds(args, "box");
    return Vector3.Clamp(vector(args, "point"), minimum, maximum).asArray();
  }),

  "bounds.contains": direct("BoundingBox.intersectsPoint", (args) =>
    bounds(args, "box").boundingBox.intersectsPoint(vector(args, "point")),
  ),

  "bounds.from_center_radius": direct("BoundingInfo.centerOn", (args) => {
    const box = new BoundingInfo(Vector3.Zero(), Vector3.Zero());
    const extent = new Vector3().setAll(args.real("radius"));
    return boxResult(box.centerOn(vector(args, "center"), extent));
  }),

  "bounds.merge": direct("BoundingInfo.encapsulateBoundingInfo", (args) =>
    boxResult(bounds(args, "a").encapsulateBoundingInfo(bounds(args, "b"))),
  ),

  "bounds.overlaps": direct("BoundingBox.Intersects", (args) =>
    BoundingBox.Intersects(bounds(args, "a").boundingBox, bounds(args, "b").boundingBox),
  ),

  "contact.sphere_vs_box": direct("BoundingBox.IntersectsSphere", (args) => {
    const { minimum, maximum } = bounds(args, "box");
    const ball = args.parts("sphere");
    const center = vector(ball, "center");
    return { hit: BoundingBox.IntersectsSphere(minimum, maximum, center, ball.real("radius")) };
  }),

  "contact.sphere_vs_sphere": direct("BoundingSphere.Intersects", (args) => ({
    hit: BoundingSphere.Intersects(sphere(args, "a"), sphere(args, "b")),
  })),
};
