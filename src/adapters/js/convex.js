// The five convex shapes as physics engines take them, and the operations that one query makes
// of them. All of them are adapted: a quaternion is normalized, and a capsule becomes a pose.

import { centeredBox } from "./boxes.js";
import { displacement, lengthOf, placeCapsule } from "./placement.js";
import { adapted } from "./serve.js";
import { unitQuaternion } from "./unit.js";

/** @import { Args, Key, Triple } from "./args.js" */
/** @import { Quaternion } from "./placement.js" */
/** @import { Operations } from "./serve.js" */
/** @typedef {{ position: Triple, rotation: Quaternion }} Pose */
/**
 * A shape in its own frame, and its pose. A capsule lies along Y, which its pose turns to `axis`.
 * @typedef {Pose & (
 *   | { kind: "sphere", radius: number }
 *   | { kind: "capsule", radius: number, halfHeight: number, axis: Triple }
 *   | { kind: "box", half: Triple }
 *   | { kind: "triangle" | "hull", points: Triple[] }
 * )} Convex
 */
/** @typedef {Convex["kind"]} Kind */
/** @typedef {{ from: Triple, dir: Triple, maxT: number }} Ray */
/** @typedef {(a: Convex, b: Convex, args: Args) => unknown} PairQuery */
/** @typedef {(ray: Ray, shape: Convex) => unknown} RayQuery */

/**
 * In the order in which a pair's name has them.
 * @type {Kind[]}
 */
const kinds = ["sphere", "capsule", "box", "triangle", "hull"];

/** @type {Pose} */
const unmoved = { position: [0, 0, 0], rotation: [0, 0, 0, 1] };

/** @type {(parts: Args) => Quaternion} */
const unitRotation = (parts) =>
  parts.has("rotation") ? unitQuaternion(parts, "rotation") : unmoved.rotation;

/** @type {(args: Args, key: Key) => Pose & { half: Triple }} */
export function readBox(args, key) {
  const { center, half } = centeredBox(args, key);
  return { half, position: center, rotation: unitRotation(args.parts(key)) };
}

/** @type {(args: Args) => Ray} */
export const readRay = (args) => ({
  from: args.vec("from"),
  dir: args.vec("dir"),
  maxT: args.has("max_t") ? args.real("max_t") : Infinity,
});

/**
 * A `bounds` must come in the form `center_half_size`, and is then a box that is not turned.
 * @type {(kind: Kind | "bounds", args: Args, key: Key) => Convex}
 */
export function readConvex(kind, args, key) {
  const parts = args.parts(key);
  const { position, rotation } = unmoved;
  switch (kind) {
    case "sphere":
      return { kind, radius: parts.real("radius"), position: parts.vec("center"), rotation };
    case "capsule": {
      const { center, axis, rotation, halfHeight, radius } = placeCapsule(parts);
      return { kind, radius, halfHeight, axis, position: center, rotation };
    }
    case "bounds":
    case "box":
      return { kind: "box", ...readBox(args, key) };
    case "triangle":
      return { kind, points: ["a", "b", "c"].map((name) => parts.vec(name)), position, rotation };
    case "hull":
      return {
        kind,
        points: parts.points("points"),
        position: parts.has("position") ? parts.vec("position") : position,
        rotation: unitRotation(parts),
      };
  }
}

/**
 * The radius of a ball about the shape's position that holds it.
 * @param {Convex} shape
 */
function boundingRadius(shape) {
  switch (shape.kind) {
    case "sphere":
      return shape.radius;
    case "capsule":
      return shape.halfHeight + shape.radius;
    case "box":
      return lengthOf(shape.half);
    default:
      return shape.points.reduce((most, point) => Math.max(most, lengthOf(point)), 0);
  }
}

/**
 * A length that no point of the shape is farther than from `point`.
 * @type {(point: Triple, shape: Convex) => number}
 */
function farthest(point, shape) {
  if (shape.kind === "triangle") {
    return Math.max(...shape.points.map((corner) => lengthOf(displacement(point, corner))));
  }
  return lengthOf(displacement(point, shape.position)) + boundingRadius(shape);
}

/**
 * A length above the distance of two shapes, and of the scene's own size, for an engine that only
 * looks for shapes within a limit. A limit far larger would cost it digits.
 * @type {(a: Convex, b: Convex) => number}
 */
export function distanceLimit(a, b) {
  const pivot = a.kind === "triangle" ? a.points[0] : a.position;
  return farthest(pivot, a) + farthest(pivot, b);
}

/**
 * For an engine whose rays must end. A ray that goes on past the shape is cut off there, at a t
 * that is a power of two, so that t·dir does not round.
 * @type {(ray: Ray, shape: Convex) => Ray}
 */
export function finiteRay({ from, dir, maxT }, shape) {
  const past = farthest(from, shape) / lengthOf(dir);
  const end = past > 0 && past < Infinity ? 2 ** (Math.floor(Math.log2(past)) + 1) : 1;
  return { from, dir, maxT: Math.min(maxT, end) };
}

/**
 * The operations of one query, such as "overlap", for each pair of shapes that the engine `has`.
 * @param {string} query
 * @param {string} name the engine's own for what is called
 * @param {PairQuery} call
 * @param {(a: Kind, b: Kind) => boolean} has
 */
export function pairOperationsFor(query, name, call, has = () => true) {
  /** @type {Operations} */
  const operations = {};
  for (const [index, a] of kinds.entries()) {
    for (const b of kinds.slice(index).filter((other) => has(a, other))) {
      operations[`${query}.${a}_${b}`] = adapted(name, (args) =>
        call(readConvex(a, args, "a"), readConvex(b, args, "b"), args),
      );
    }
  }
  return operations;
}

/**
 * The operations of one query on the argument `shape`.
 * @param {string} query
 * @param {(Kind | "bounds")[]} targets
 * @param {string} name
 * @param {(shape: Convex, args: Args) => unknown} call
 * @returns {Operations}
 */
export const shapeOperationsFor = (query, targets, name, call) =>
  Object.fromEntries(
    targets.map((kind) => [
      `${query}.${kind}`,
      adapted(name, (args) => call(readConvex(kind, args, "shape"), args)),
    ]),
  );

/** @type {(name: string, call: (shape: Convex, args: Args) => unknown) => Operations} */
export const closestOperationsFor = (name, call) =>
  shapeOperationsFor("closest", kinds, name, call);

/** @type {(name: string, call: RayQuery, targets?: (Kind | "bounds")[]) => Operations} */
export const rayOperationsFor = (name, call, targets = [...kinds, "bounds"]) =>
  shapeOperationsFor("ray", targets, name, (shape, args) => call(readRay(args), shape));
