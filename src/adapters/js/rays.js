// `ray.*` for engines whose rays have a unit direction and no end.

import { readRay } from "./convex.js";
import { displacement, dot } from "./placement.js";
import { directionAndLength } from "./unit.js";

/** @import { Args, Triple } from "./args.js" */
/** @typedef {{ position: Triple, normal?: Triple, triangle?: number }} Place */
/** @typedef {{ distance: number } | Place} Hit */

/**
 * Gives a hit its t, and drops one that lies past `max_t`.
 * @param {Args} args
 * @param {(from: Triple, direction: Triple) => Hit | null} cast
 */
export function castUnitRay(args, cast) {
  const { from, dir, maxT } = readRay(args);
  const { direction, length } = directionAndLength(dir);
  const hit = cast(from, direction);
  if (hit === null) return null;
  const impact =
    "distance" in hit
      ? { t: hit.distance / length }
      : { t: dot(displacement(from, hit.position), direction) / length, ...hit };
  // A t of NaN keeps the hit, so that the judge sees it.
  return impact.t > maxT ? null : impact;
}
