// An AABox is min and max, so boxes go in by their corners and come back as bounds.

import { boundsCorners, equalByCorners } from "../js/boxes.js";
import { freeingTemporaries } from "../js/cleanup.js";
import { readBox } from "../js/convex.js";
import { direct } from "../js/serve.js";
import { classifierFor } from "../js/volumes.js";
import { Jolt, temporary } from "./memory.js";
import { boxResult, transform, triple, vec3, vector } from "./repack.js";
import { sphere } from "./shapes.js";

/** @import Types from "jolt-physics/wasm" */
/** @import { Args, Key } from "../js/args.js" */

/** @param {import("../js/boxes.js").Corners} corners */
const box = ({ min, max }) => temporary(new Jolt.AABox(vec3(min), vec3(max)));

/** @type {(args: Args, key: Key) => Types.AABox} */
const aabb = (args, key) => box(args.aabbCorners(key));

/** @type {(args: Args, key: Key) => Types.AABox} */
const bounds = (args, key) => box(boundsCorners(args, key));

/** @type {(args: Args, key: Key) => Types.OrientedBox} */
function orientedBox(args, key) {
  const { position, half, rotation } = readBox(args, key);
  const turn = temporary(new Jolt.Quat(...rotation));
  const pose = Jolt.Mat44.prototype.sRotationTranslation(turn, vec3(position));
  return temporary(new Jolt.OrientedBox(pose, vec3(half)));
}

const classify = classifierFor({ bounds, box: orientedBox, point: vector });

/** @type {(a: Types.AABox, b: Types.AABox) => object} */
function merge(a, b) {
  a.EncapsulateAABox(b);
  return boxResult(a);
}

export const boxOperations = freeingTemporaries({
  "aabb.equals": direct("AABox.Equals", (args) =>
    equalByCorners(args, aabb(args, "box").Equals(aabb(args, "other"))),
  ),

  "aabb.expand": direct("AABox.EncapsulateVec3", (args) => {
    const grown = aabb(args, "box");
    grown.EncapsulateVec3(vector(args, "point"));
    return boxResult(grown);
  }),

  "aabb.get_center": direct("AABox.GetCenter", (args) => triple(aabb(args, "box").GetCenter())),

  "aabb.grow": direct("AABox.ExpandBy", (args) => {
    const [grown, by] = [aabb(args, "box"), args.real("by")];
    grown.ExpandBy(vec3([by, by, by]));
    return boxResult(grown);
  }),

  "aabb.has_point": direct("AABox.ContainsVec3", (args) =>
    aabb(args, "box").ContainsVec3(vector(args, "point")),
  ),

  "aabb.intersection": direct("AABox.Intersect", (args) =>
    boxResult(aabb(args, "box").Intersect(aabb(args, "with"))),
  ),

  "aabb.intersects": direct("AABox.OverlapsAABox", (args) =>
    aabb(args, "box").OverlapsAABox(aabb(args, "with")),
  ),

  "aabb.merge": direct("AABox.EncapsulateAABox", (args) =>
    merge(aabb(args, "box"), aabb(args, "with")),
  ),

  "aabb.volume": direct("AABox.GetVolume", (args) => aabb(args, "box").GetVolume()),

  "bounds.closest_point": direct("AABox.GetClosestPoint", (args) =>
    triple(bounds(args, "box").GetClosestPoint(vector(args, "point"))),
  ),

  "bounds.contains": direct("AABox.ContainsVec3", (args) =>
    bounds(args, "box").ContainsVec3(vector(args, "point")),
  ),

  "bounds.from_center_radius": direct("TransformedShape.GetWorldSpaceBounds", (args) =>
    boxResult(sphere(args.vec("center"), args.real("radius")).GetWorldSpaceBounds()),
  ),

  "bounds.from_points": direct("AABox.EncapsulateVec3", (args) => {
    const around = temporary(new Jolt.AABox());
    for (const point of args.points("points")) around.EncapsulateVec3(vec3(point));
    return boxResult(around);
  }),

  "bounds.merge": direct("AABox.EncapsulateAABox", (args) =>
    merge(bounds(args, "a"), bounds(args, "b")),
  ),

  "bounds.overlaps": direct("AABox.OverlapsAABox", (args) =>
    bounds(args, "a").OverlapsAABox(bounds(args, "b")),
  ),

  "bounds.transformed": direct("AABox.TransformedMat44", (args) =>
    boxResult(bounds(args, "box").TransformedMat44(transform(args))),
  ),

  ...classify("bounds", "bounds", "AABox.OverlapsAABox", (a, b) => a.OverlapsAABox(b)),
  ...classify("bounds", "point", "AABox.ContainsVec3", (a, b) => a.ContainsVec3(b)),
  ...classify("box", "bounds", "OrientedBox.OverlapsAABox", (a, b) => a.OverlapsAABox(b)),
  ...classify("box", "box", "OrientedBox.OverlapsOrientedBox", (a, b) => a.OverlapsOrientedBox(b)),
});
