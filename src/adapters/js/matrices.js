// Transforms and frusta as plain numbers.

/** @import { Args, Key, Triple } from "./args.js" */

/**
 * A basis and an origin as the 16 numbers of a matrix, a column after another.
 * @param {Args} args which hold the `basis`
 * @param {Triple} origin
 */
export function basisNumbers(args, origin = [0, 0, 0]) {
  const columns = args.list("basis", 3, (items, index) => items.vec(index));
  return [...columns.flatMap((column) => [...column, 0]), ...origin, 1];
}

/** @type {(args: Args, key: Key) => number[]} */
export function transformNumbers(args, key) {
  const parts = args.parts(key);
  return basisNumbers(parts, parts.vec("origin"));
}

/**
 * The six sides of the `frustum`, with normal·p + w ≥ 0 inside.
 * @param {Args} args
 * @returns {{ normal: Triple, w: number }[]}
 */
export const frustumSides = (args) =>
  args.list("frustum", 6, (sides, index) => {
    const [x, y, z, w] = sides.list(index, 4, (numbers, i) => numbers.real(i));
    return { normal: [x, y, z], w };
  });
