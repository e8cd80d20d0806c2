// Two shapes against each other, and volumes.

import { adapted, direct } from "../js/serve.js";
import { contactWithin, intersect } from "./pairs.js";
import { aabb, ball, bounds, capsule, RAPIER, segment, triple } from "./repack.js";

/** @import { Placed } from "./repack.js" */

// Only a collider has a volume, and only a world makes colliders.
const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
const collider = world.createCollider(RAPIER.ColliderDesc.ball(1));

/** @param {Placed} solid */
function volume({ shape }) {
  collider.setShape(shape);
  return collider.volume();
}

/**
 * Rapier gives a normal out of each shape. The second's is the one that the wire asks for.
 * @type {(a: Placed, b: Placed) => object}
 */
function contact(a, b) {
  const found = contactWithin(a, b, 0);
  if (found === null) return { hit: false };
  return { hit: true, normal: triple(found.normal2), depth: -found.distance };
}

/** @type {import("../js/serve.js").Operations} */
export const solidOperations = {
  "aabb.intersects": adapted("Cuboid.intersectsShape", (args) =>
    intersect(aabb(args, "box"), aabb(args, "with")),
  ),

  "aabb.volume": adapted("Collider.volume", (args) => volume(aabb(args, "box"))),

  "bounds.overlaps": adapted("Cuboid.intersectsShape", (args) =>
    intersect(bounds(args, "a"), bounds(args, "b")),
  ),

  "capsule.intersects_capsule": adapted("Capsule.intersectsShape", (args) =>
    intersect(capsule(args, "capsule"), capsule(args, "other")),
  ),

  "capsule.intersects_sphere": adapted("Capsule.intersectsShape", (args) =>
    intersect(capsule(args, "capsule"), ball(args, "sphere")),
  ),

  "capsule.volume": adapted("Collider.volume", (args) => volume(capsule(args, "capsule"))),

  "contact.sphere_vs_box": adapted("Ball.contactShape", (args) =>
    contact(ball(args, "sphere"), bounds(args, "box")),
  ),

  "contact.sphere_vs_sphere": direct("Ball.contactShape", (args) =>
    contact(ball(args, "a"), ball(args, "b")),
  ),

  "geometry3d.get_closest_points_between_segments": direct("Segment.contactShape", (args) => {
    const found = contactWithin(segment(args, "p1", "p2"), segment(args, "q1", "q2"), Infinity);
    if (found === null) throw new Error("contactShape found no contact at any distance");
    return [triple(found.point1), triple(found.point2)];
  }),
};
