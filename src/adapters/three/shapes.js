// Closest points, distances, overlaps and capsules. three says only whether shapes meet, so a
// contact has no normal or depth.

import { Line3, Vector3 } from "three";
import { Octree } from "three/addons/math/Octree.js";

import { adapted, direct } from "../js/serve.js";
import { alignedBox, bounds, box, capsule, line, sphere, triangle, vector } from "./repack.js";
import { sameAs } from "./twins.js";

// It is empty: its tests of one triangle do not read the tree.
const octree = new Octree();

/**
 * three measures from a point or a segment. A sphere or a capsule is nearer by its radius.
 * @type {(toCore: number, radius: number) => { distance: number }}
 */
const separation = (toCore, radius) => ({ distance: Math.max(toCore - radius, 0) });

/** @type {import("../js/serve.js").Operations} */
export const shapeOperations = {
  "capsule.center": direct("Capsule.getCenter", (args) =>
    sameAs(capsule(args, "capsule").getCenter(new Vector3()), {
      "Line3.getCenter": line(args.parts("capsule"), "a", "b").getCenter(new Vector3()),
    }).toArray(),
  ),

  "capsule.height": adapted("Line3.distance", (args) => {
    const { start, end, radius } = capsule(args, "capsule");
    const core = new Line3(start, end);
    const length = sameAs(core.distance(), { "Line3.distanceSq": Math.sqrt(core.distanceSq()) });
    return length + 2 * radius;
  }),

  "closest.box": adapted("OBB.clampPoint", (args) =>
    box(args, "shape").clampPoint(vector(args, "point"), new Vector3()).toArray(),
  ),

  "closest.sphere": direct("Sphere.clampPoint", (args) =>
    sphere(args, "shape").clampPoint(vector(args, "point"), new Vector3()).toArray(),
  ),

  "closest.triangle": direct("Triangle.closestPointToPoint", (args) =>
    triangle(args, "shape").closestPointToPoint(vector(args, "point"), new Vector3()).toArray(),
  ),

  "contact.sphere_vs_box": direct("Sphere.intersectsBox", (args) => ({
    hit: sphere(args, "sphere").intersectsBox(bounds(args, "box")),
  })),

  "contact.sphere_vs_sphere": direct("Sphere.intersectsSphere", (args) => ({
    hit: sphere(args, "a").intersectsSphere(sphere(args, "b")),
  })),

  "distance.capsule_capsule": adapted("Line3.distanceSqToLine3", (args) => {
    const [a, b] = [capsule(args, "a"), capsule(args, "b")];
    const squared = new Line3(a.start, a.end).distanceSqToLine3(new Line3(b.start, b.end));
    return separation(Math.sqrt(squared), a.radius + b.radius);
  }),

  "distance.sphere_box": adapted("Box3.distanceToPoint", (args) => {
    const { center, radius } = sphere(args, "a");
    return separation(alignedBox(args, "b").distanceToPoint(center), radius);
  }),

  "distance.sphere_sphere": adapted("Sphere.distanceToPoint", (args) => {
    const { center, radius } = sphere(args, "a");
    return separation(sphere(args, "b").distanceToPoint(center), radius);
  }),

  "overlap.box_box": adapted("OBB.intersectsOBB", (args) =>
    box(args, "a").intersectsOBB(box(args, "b")),
  ),

  "overlap.box_triangle": adapted(
    "Octree.triangleBoxIntersect",
    (args) => octree.triangleBoxIntersect(alignedBox(args, "a"), triangle(args, "b")) !== false,
  ),

  "overlap.capsule_triangle": direct(
    "Octree.triangleCapsuleIntersect",
    (args) => octree.triangleCapsuleIntersect(capsule(args, "a"), triangle(args, "b")) !== false,
  ),

  "overlap.sphere_box": adapted("OBB.intersectsSphere", (args) =>
    box(args, "b").intersectsSphere(sphere(args, "a")),
  ),

  "overlap.sphere_sphere": direct("Sphere.intersectsSphere", (args) =>
    sphere(args, "a").intersectsSphere(sphere(args, "b")),
  ),

  "overlap.sphere_triangle": direct(
    "Octree.triangleSphereIntersect",
    (args) => octree.triangleSphereIntersect(sphere(args, "a"), triangle(args, "b")) !== false,
  ),
};
