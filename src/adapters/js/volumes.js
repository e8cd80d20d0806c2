// The operations `classify.*` and `side.*` that one function of an engine makes.

import { readConvex, shapeOperationsFor } from "./convex.js";
import { scaled } from "./placement.js";
import { adapted, direct } from "./serve.js";
import { directionAndLength } from "./unit.js";

/** @import { Args, Key, Triple } from "./args.js" */
/** @import { Convex, Kind } from "./convex.js" */
/** @import { Operations } from "./serve.js" */
/** @typedef {"contains" | "intersects" | "outside" | boolean} Containment */
/** @typedef {{ normal: Triple, point: Triple }} HalfSpace all behind a point's unit normal */

/** The shapes that can be `a`. */
const volumes = ["sphere", "bounds", "box", "frustum"];

/**
 * The answer of an engine that has one test for meeting and another for containing.
 * @type {(meets: boolean, contains: boolean) => Containment}
 */
export function containment(meets, contains) {
  if (!meets) return "outside";
  return contains ? "contains" : "intersects";
}

/**
 * Returns a function that declares the engine's test of a shape `b` against a volume `a`. If `b` is
 * another kind of volume, the test also says whether they meet in the other order.
 * @template {Record<string, (args: Args, key: Key) => unknown>} Readers
 * @param {Readers} read the engine's form of each shape
 */
export function classifierFor(read) {
  /**
   * @template {keyof Readers & string} A
   * @template {keyof Readers & string} B
   * @param {A} a
   * @param {B} b
   * @param {string} name
   * @param {(a: ReturnType<Readers[A]>, b: ReturnType<Readers[B]>) => Containment} test
   */
  return (a, b, name, test) => {
    // A box's quaternion is normalized.
    const declare = a === "box" || b === "box" ? adapted : direct;
    /** @type {(args: Args, keyOfA: Key, keyOfB: Key) => Containment} */
    const ask = (args, keyOfA, keyOfB) =>
      test(
        /** @type {ReturnType<Readers[A]>} */ (read[a](args, keyOfA)),
        /** @type {ReturnType<Readers[B]>} */ (read[b](args, keyOfB)),
      );
    /** @type {Operations} */
    const operations = { [`classify.${a}_${b}`]: declare(name, (args) => ask(args, "a", "b")) };
    if (volumes.includes(b)) {
      operations[`classify.${b}_${a}`] ??= declare(name, (args) => {
        const answer = ask(args, "b", "a");
        return answer !== "outside" && answer !== false;
      });
    }
    return operations;
  };
}

/**
 * The volumes of a physics engine, which has no frustum. A bounds is a box that is not turned.
 * @type {(Kind | "bounds")[]}
 */
const solids = ["sphere", "bounds", "box"];
const solidsAndTriangle = solids.concat("triangle");

/**
 * `classify.*` from a physics engine's test of whether two shapes overlap.
 * @param {string} name
 * @param {(a: Convex, b: Convex) => boolean} overlap
 * @param {(a: Kind | "bounds", b: Kind | "bounds") => boolean} has
 */
export function meetingOperationsFor(name, overlap, has = () => true) {
  /** @type {Operations} */
  const operations = {};
  for (const a of solids) {
    for (const b of solidsAndTriangle.filter((other) => has(a, other))) {
      operations[`classify.${a}_${b}`] = adapted(name, (args) =>
        overlap(readConvex(a, args, "a"), readConvex(b, args, "b")),
      );
    }
  }
  return operations;
}

/**
 * `classify.*_point` from a physics engine's test of whether a shape has a point.
 * @param {string} name
 * @param {(shape: Convex, point: Triple) => boolean} contains
 * @returns {Operations}
 */
export const pointOperationsFor = (name, contains, targets = solids) =>
  Object.fromEntries(
    targets.map((a) => [
      `classify.${a}_point`,
      adapted(name, (args) => contains(readConvex(a, args, "a"), args.vec("b"))),
    ]),
  );

/**
 * `side.*` for a physics engine, whose plane is a solid half-space. It is asked about each half.
 * @param {string} name
 * @param {(half: HalfSpace, shape: Convex) => boolean} meets
 */
export const sideOperationsFor = (name, meets, targets = solidsAndTriangle) =>
  shapeOperationsFor("side", targets, name, (shape, args) => {
    const plane = args.parts("plane");
    const { direction, length } = directionAndLength(plane.vec("normal"));
    const point = scaled(direction, plane.real("d") / length);
    const isBehind = meets({ normal: direction, point }, shape);
    const isInFront = meets({ normal: scaled(direction, -1), point }, shape);
    if (isBehind) return isInFront ? "crossing" : "back";
    // In neither half, it is at least said not to meet the plane.
    return isInFront ? "front" : false;
  });

/**
 * The `box_form` of an engine that takes the bounds of these operations as a centred box.
 * @type {(operations: Operations) => Record<string, "center_half_size">}
 */
export const centeredBoundsIn = (operations) =>
  Object.fromEntries(
    Object.keys(operations)
      .filter((name) => name.split(/[._]/).slice(1).includes("bounds"))
      .map((name) => [name, "center_half_size"]),
  );
