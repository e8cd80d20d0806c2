// Frusta as plain numbers: their planes, and the matrices that they come from.

import { Declined } from "./args.js";

/** @import { Args, Key, Triple } from "./args.js" */
/** @typedef {{ normal: Triple, w: number }} Side with normal·p + w ≥ 0 inside */
/** @typedef {"-1..1" | "0..1" | "1..0"} Depth */
/** @typedef {{ numbers: number[], depth: Depth }} Projection 16 numbers, a column after another */

/** @type {Depth[]} */
const depths = ["-1..1", "0..1", "1..0"];

/** @type {(rows: Args, index: number) => number[]} */
const fourReals = (rows, index) => rows.list(index, 4, (numbers, i) => numbers.real(i));

/** @type {(args: Args, key: Key) => Side[]} */
export const frustumSides = (args, key) =>
  args.list(key, 6, fourReals).map(([x, y, z, w]) => ({ normal: [x, y, z], w }));

/**
 * The arguments of `frustum.from_matrix`.
 * @type {(args: Args) => Projection}
 */
export const projection = (args) => ({
  numbers: args.list("matrix", 4, fourReals).flat(),
  depth: args.word("depth", depths),
});

/**
 * The matrix that a frustum argument came from, if the request has it (WIRE-18).
 * @type {(args: Args, key: Key) => Projection | undefined}
 */
export const carriedProjection = (args, key) =>
  args.has(`${key}_from_matrix`) ? projection(args.parts(`${key}_from_matrix`)) : undefined;

/**
 * A projection's numbers, for an engine that cannot be told of another depth range than OpenGL's.
 * @param {Projection} projection
 */
export function requireOpenGlDepth({ numbers, depth }) {
  if (depth !== "-1..1") throw new Declined("takes only a matrix whose depth is from -1 to 1");
  return numbers;
}
