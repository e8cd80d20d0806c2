// `classify.*` and `side.*` of shapes. Jolt says only whether two of them meet.

import { freeingTemporaries } from "../js/cleanup.js";
import { dot } from "../js/placement.js";
import { meetingOperationsFor, pointOperationsFor, sideOperationsFor } from "../js/volumes.js";
import { Jolt, temporary } from "./memory.js";
import { overlap } from "./pairs.js";
import { vec3 } from "./repack.js";
import { place, sharp } from "./shapes.js";
import { collide, hasPoint } from "./solids.js";

/** @import { Convex } from "../js/convex.js" */

// A PlaneShape is sure to collide only within this of the origin, which is 1,000 by default.
const planeHalfExtent = 1e15;

/** @type {(half: import("../js/volumes.js").HalfSpace, shape: Convex) => boolean} */
function meetsHalfSpace({ normal, point }, shape) {
  const plane = temporary(new Jolt.Plane(vec3(normal), -dot(normal, point)));
  const settings = new Jolt.PlaneShapeSettings(plane);
  settings.mHalfExtent = planeHalfExtent;
  return collide(sharp(shape), place(settings)) !== null;
}

// Boxes and bounds have tests of their own against each other, and a bounds against a point. A
// plane collides with no mesh.
export const volumeOperations = freeingTemporaries({
  ...meetingOperationsFor(
    "TransformedShape.CollideShape",
    overlap,
    (a, b) => a === "sphere" || b === "sphere" || b === "triangle",
  ),
  ...pointOperationsFor(
    "TransformedShape.CollidePoint",
    (shape, point) => hasPoint(sharp(shape), point),
    ["sphere", "box"],
  ),
  ...sideOperationsFor("TransformedShape.CollideShape", meetsHalfSpace, [
    "sphere",
    "bounds",
    "box",
  ]),
});
