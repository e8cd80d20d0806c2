// Which closed meshes an engine's test for a point inside is documented for.

import { Declined } from "./args.js";
import { cross, displacement, dot } from "./placement.js";

/** @import { Mesh } from "./meshes.js" */

/**
 * Each triangle's three edges, as the positions at their ends (MESH-2).
 * @param {Mesh} mesh
 */
function edgesOf({ vertices, triangles }) {
  const places = vertices.map(String);
  return triangles.flatMap((corners) =>
    corners.map((corner, at) => [places[corner], places[corners[(at + 1) % 3]]]),
  );
}

/**
 * Declines a mesh unless it is connected, and each edge is run along once each way. That does not
 * find a surface which crosses itself.
 * @param {Mesh} mesh
 */
export function requireOneManifold(mesh) {
  const edges = edgesOf(mesh);
  /** @type {Map<string, Set<string>>} */
  const ends = new Map();
  for (const [from, to] of edges) {
    const next = ends.get(from) ?? new Set();
    if (from === to || next.has(to)) throw new Declined("needs a manifold that faces one way");
    ends.set(from, next.add(to));
  }
  const reached = new Set(edges[0]);
  for (const place of reached) ends.get(place)?.forEach((end) => reached.add(end));
  if (reached.size !== ends.size) throw new Declined("needs a mesh of one piece");
  return mesh;
}

/**
 * Declines a manifold whose triangles do not run counterclockwise as seen from outside.
 * @param {Mesh} mesh
 */
export function requireOutward(mesh) {
  const { vertices, triangles } = mesh;
  const volume = triangles.reduce((total, corners) => {
    const [a, b, c] = corners.map((at) => displacement(vertices[triangles[0][0]], vertices[at]));
    return total + dot(a, cross(b, c));
  }, 0);
  if (!(volume > 0)) throw new Declined("needs a mesh that faces outward");
  return mesh;
}
