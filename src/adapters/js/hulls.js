// `hull.build`, for engines that give a hull's corners as positions.

import { displacement, lengthOf } from "./placement.js";

/** @import { Triple } from "./args.js" */

/**
 * The first of the points that are nearest to a corner, which the engine may have rounded.
 * @type {(points: Triple[], corner: Triple) => number}
 */
function indexNearest(points, corner) {
  const distances = points.map((point) => lengthOf(displacement(point, corner)));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  if (!Number.isFinite(least)) throw new Error("a corner of the hull is not finite");
  return distances.indexOf(least);
}

/**
 * The items of a flat array, three at a time.
 * @type {(numbers: ArrayLike<number>) => Triple[]}
 */
export const inThrees = (numbers) =>
  Array.from({ length: numbers.length / 3 }, (_, at) => [
    numbers[3 * at],
    numbers[3 * at + 1],
    numbers[3 * at + 2],
  ]);

/**
 * @param {Triple[]} points those of the request
 * @param {Triple[]} corners three for each triangle of the hull
 */
export function hullResult(points, corners) {
  const indices = corners.map((corner) => indexNearest(points, corner));
  return { vertices: [...new Set(indices)].sort((a, b) => a - b), triangles: inThrees(indices) };
}
