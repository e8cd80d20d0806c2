// The addons for meshes: an Octree's queries, and the hull builder.

import { Ray, Triangle, Vector3 } from "three";
import { Octree } from "three/addons/math/Octree.js";

import { hullResult } from "../js/hulls.js";
import { readMesh } from "../js/meshes.js";
import { castUnitRay } from "../js/rays.js";
import { adapted, direct } from "../js/serve.js";
import { alignedBox, capsule, convexHull, sphere } from "./repack.js";

/** @import { Args } from "../js/args.js" */

// A cell with more than eight triangles is split, however many of them overlap. So at the default
// of 16 levels, nine copies of one triangle need billions of cells. This many leave a few thousand.
const maxLevel = 5;

/** @param {Args} args */
function octreeOf(args) {
  const { vertices, triangles } = readMesh(args);
  const corners = vertices.map((vertex) => new Vector3(...vertex));
  const faces = triangles.map(([a, b, c]) => new Triangle(corners[a], corners[b], corners[c]));
  const octree = Object.assign(new Octree(), { maxLevel });
  for (const face of faces) octree.addTriangle(face);
  return { octree: octree.build(), faces };
}

/** @param {Args} args */
function rays(args) {
  const { octree, faces } = octreeOf(args);
  const indices = new Map(faces.map((face, index) => [face, index]));
  return args.each("rays", (items, at) =>
    castUnitRay(items.parts(at), (from, direction) => {
      const hit = octree.rayIntersect(new Ray(new Vector3(...from), new Vector3(...direction)));
      return hit ? { position: hit.position.toArray(), triangle: indices.get(hit.triangle) } : null;
    }),
  );
}

/** @typedef {(octree: Octree, shapes: Args, at: number) => unknown} Contact false for none */

/** @type {(contact: Contact) => (args: Args) => boolean[]} */
const overlaps = (contact) => (args) => {
  const { octree } = octreeOf(args);
  return args.each("shapes", (shapes, at) => contact(octree, shapes, at) !== false);
};

/** @param {Args} args */
function buildHull(args) {
  const points = args.points("points");
  const edges = convexHull(points).faces.flatMap(({ edge }) => [edge, edge.next, edge.next.next]);
  return hullResult(
    points,
    edges.map((edge) => edge.head().point.toArray()),
  );
}

/** @type {import("../js/serve.js").Operations} */
export const meshOperations = {
  "hull.build": direct("ConvexHull.setFromPoints", buildHull),

  "mesh.overlap_box": adapted(
    "Octree.boxIntersect",
    overlaps((octree, shapes, at) => octree.boxIntersect(alignedBox(shapes, at))),
  ),

  "mesh.overlap_capsule": direct(
    "Octree.capsuleIntersect",
    overlaps((octree, shapes, at) => octree.capsuleIntersect(capsule(shapes, at))),
  ),

  "mesh.overlap_sphere": direct(
    "Octree.sphereIntersect",
    overlaps((octree, shapes, at) => octree.sphereIntersect(sphere(shapes, at))),
  ),

  "mesh.rays": adapted("Octree.rayIntersect", rays),
};
