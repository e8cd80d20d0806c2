// Capsules and contacts, with Jolt's default collision settings.

import { centeredBox } from "../js/boxes.js";
import { freeingTemporaries } from "../js/cleanup.js";
import { adapted } from "../js/serve.js";
import { Jolt, temporary } from "./memory.js";
import { rvec3, triple } from "./repack.js";
import { box, capsule, everyShape, sphere, unitScale } from "./shapes.js";

/** @import Types from "jolt-physics/wasm" */

const settings = new Jolt.CollideShapeSettings();

/** @param {import("../js/args.js").Args} parts */
const ball = (parts) => sphere(parts.vec("center"), parts.real("radius"));

/**
 * The deepest contact, with `first` as Jolt's shape 1, or null.
 * @param {Types.TransformedShape} first
 * @param {Types.TransformedShape} second
 */
export function collide(first, second) {
  const collector = temporary(new Jolt.CollideShapeClosestHitCollisionCollector());
  const transform = first.GetCenterOfMassTransform();
  // Jolt advises a base offset near the shapes, for precision far from the origin.
  const base = first.mShapePositionCOM;
  second.CollideShape(first.mShape, unitScale, transform, settings, base, collector, everyShape);
  return collector.HadHit() ? collector.mHit : null;
}

/**
 * The penetration axis is documented as having no meaningful length, so it is normalized here.
 * @type {(first: Types.TransformedShape, second: Types.TransformedShape) => object}
 */
function contact(first, second) {
  const found = collide(first, second);
  if (found === null) return { hit: false };
  const axis = triple(found.mPenetrationAxis);
  const normal = axis.map((component) => component / Math.hypot(...axis));
  return { hit: true, normal, depth: found.mPenetrationDepth };
}

/** @type {(shape: Types.TransformedShape, point: import("../js/args.js").Triple) => boolean} */
export function hasPoint(shape, point) {
  const collector = temporary(new Jolt.CollidePointAnyHitCollisionCollector());
  shape.CollidePoint(rvec3(point), collector, everyShape);
  return collector.HadHit();
}

export const solidOperations = freeingTemporaries({
  "capsule.contains": adapted("TransformedShape.CollidePoint", (args) =>
    hasPoint(capsule(args.parts("capsule")), args.vec("point")),
  ),

  "capsule.intersects_capsule": adapted(
    "TransformedShape.CollideShape",
    (args) => collide(capsule(args.parts("capsule")), capsule(args.parts("other"))) !== null,
  ),

  "capsule.intersects_sphere": adapted(
    "TransformedShape.CollideShape",
    (args) => collide(capsule(args.parts("capsule")), ball(args.parts("sphere"))) !== null,
  ),

  "capsule.volume": adapted("CapsuleShape.GetVolume", (args) =>
    capsule(args.parts("capsule")).mShape.GetVolume(),
  ),

  "contact.sphere_vs_box": adapted("TransformedShape.CollideShape", (args) =>
    contact(ball(args.parts("sphere")), box(centeredBox(args, "box"))),
  ),

  "contact.sphere_vs_sphere": adapted("TransformedShape.CollideShape", (args) =>
    contact(ball(args.parts("a")), ball(args.parts("b"))),
  ),
});
