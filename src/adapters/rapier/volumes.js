// `classify.*` and `side.*`. Rapier says only whether two shapes meet.

import { meetingOperationsFor, pointOperationsFor, sideOperationsFor } from "../js/volumes.js";
import { intersect } from "./pairs.js";
import { convex, place, RAPIER, xyz } from "./repack.js";

export const volumeOperations = {
  ...meetingOperationsFor("Shape.intersectsShape", (a, b) => intersect(convex(a), convex(b))),

  ...pointOperationsFor("Shape.containsPoint", (target, point) => {
    const { shape, position, rotation } = convex(target);
    return shape.containsPoint(position, rotation, xyz(point));
  }),

  ...sideOperationsFor("HalfSpace.intersectsShape", ({ normal, point }, shape) =>
    intersect(place(new RAPIER.HalfSpace(xyz(normal)), point), convex(shape)),
  ),
};
