// `mesh.*`: the engine makes its mesh once for a request, and then answers each query on it.

import { readConvex, readRay } from "./convex.js";
import { displacement, lengthOf, scaled, sum } from "./placement.js";
import { adapted } from "./serve.js";

/** @import { Args, Triple } from "./args.js" */
/** @import { Convex, Ray } from "./convex.js" */
/** @import { Operations } from "./serve.js" */
/** @typedef {{ vertices: Triple[], triangles: Triple[] }} Mesh */

/** @type {(args: Args) => Mesh} */
export function readMesh(args) {
  const parts = args.parts("mesh");
  const vertices = parts.points("vertices");
  const triangles = parts.each("triangles", (items, at) =>
    items.list(at, 3, (corners, corner) => corners.index(corner, vertices.length)),
  );
  return { vertices, triangles: /** @type {Triple[]} */ (triangles) };
}

/** @type {(args: Args) => Ray[]} */
export const readRays = (args) => args.each("rays", (items, at) => readRay(items.parts(at)));

/**
 * A ball that holds a mesh's triangles, for an engine whose rays must end.
 * @type {(mesh: Mesh) => Convex}
 */
export function ballAround({ vertices, triangles }) {
  const corners = triangles.flat().map((index) => vertices[index]);
  const position = scaled(corners.reduce(sum, [0, 0, 0]), 1 / corners.length);
  const distances = corners.map((corner) => lengthOf(displacement(position, corner)));
  const radius = distances.reduce((a, b) => Math.max(a, b), 0);
  return { kind: "sphere", radius, position, rotation: [0, 0, 0, 1] };
}

/**
 * The operations of a query on a mesh and a sphere, a capsule or a box.
 * @template Made
 * @param {"overlap" | "cast"} query
 * @param {string} name the engine's own for what is called
 * @param {(mesh: Mesh) => Made} make
 * @param {(mesh: Made, shape: Convex, motion: Triple) => unknown} call
 * @returns {Operations}
 */
export const meshOperationsFor = (query, name, make, call) =>
  Object.fromEntries(
    /** @type {const} */ (["sphere", "capsule", "box"]).map((kind) => [
      `mesh.${query}_${kind}`,
      adapted(name, (args) => {
        const shapes = args.each("shapes", (items, at) => readConvex(kind, items, at));
        /** @type {Triple[]} */
        const motions =
          query === "cast"
            ? args.list("motions", shapes.length, (items, at) => items.vec(at))
            : shapes.map(() => [0, 0, 0]);
        const mesh = make(readMesh(args));
        return shapes.map((shape, at) => call(mesh, shape, motions[at]));
      }),
    ]),
  );
