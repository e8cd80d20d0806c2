// `classify.*` and `side.*` of geometries. PhysX says only whether two of them meet.

import { freeingTemporaries } from "../js/cleanup.js";
import { rotationFacing } from "../js/placement.js";
import { meetingOperationsFor, pointOperationsFor, sideOperationsFor } from "../js/volumes.js";
import { PhysX } from "./engine.js";
import { overlap } from "./queries.js";
import { transform, vec3 } from "./repack.js";
import { geometryQuery, place } from "./shapes.js";

/** @import { Convex } from "../js/convex.js" */

const plane = new PhysX.PxPlaneGeometry();

/** @type {(half: import("../js/volumes.js").HalfSpace, shape: Convex) => boolean} */
function meetsHalfSpace({ normal, point }, shape) {
  const { geometry, pose } = place(shape);
  const planePose = transform({ position: point, rotation: rotationFacing(normal) });
  return geometryQuery.overlap(plane, planePose, geometry, pose);
}

/**
 * PhysX documents a distance of zero for a point inside.
 * @type {(shape: Convex, point: import("../js/args.js").Triple) => boolean}
 */
function hasPoint(shape, point) {
  const { geometry, pose } = place(shape);
  return geometryQuery.pointDistance(vec3(point), geometry, pose) === 0;
}

// A PxBounds3 answers for a bounds against another or a point. A plane overlaps no mesh.
export const volumeOperations = freeingTemporaries({
  ...meetingOperationsFor(
    "PxGeometryQuery.overlap",
    overlap,
    (a, b) => a !== "bounds" || b !== "bounds",
  ),
  ...pointOperationsFor("PxGeometryQuery.pointDistance", hasPoint, ["sphere", "box"]),
  ...sideOperationsFor("PxGeometryQuery.overlap", meetsHalfSpace, ["sphere", "bounds", "box"]),
});
