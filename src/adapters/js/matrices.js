// Transforms as plain numbers.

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
