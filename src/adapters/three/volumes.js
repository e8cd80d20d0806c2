// `classify.*` and `side.*`. Most of three's tests say only whether two shapes meet.

import { Line3 } from "three";

import { adapted, direct } from "../js/serve.js";
import { classifierFor, containment } from "../js/volumes.js";
import { frustum } from "./frustum.js";
import { bounds, box, sphere, triangle, unitPlane, vector } from "./repack.js";
import { sameAs } from "./twins.js";

const classify = classifierFor({ sphere, bounds, box, frustum, point: vector, triangle });

/** @type {import("../js/serve.js").Operations} */
export const volumeOperations = {
  ...classify("sphere", "sphere", "Sphere.intersectsSphere", (a, b) => a.intersectsSphere(b)),
  ...classify("sphere", "point", "Sphere.containsPoint", (a, b) => a.containsPoint(b)),

  ...classify("bounds", "sphere", "Box3.intersectsSphere", (a, b) => a.intersectsSphere(b)),
  ...classify("bounds", "bounds", "Box3.containsBox", (a, b) =>
    containment(a.intersectsBox(b), a.containsBox(b)),
  ),
  ...classify("bounds", "point", "Box3.containsPoint", (a, b) => a.containsPoint(b)),
  ...classify("bounds", "triangle", "Box3.intersectsTriangle", (a, b) =>
    sameAs(a.intersectsTriangle(b), { "Triangle.intersectsBox": b.intersectsBox(a) }),
  ),

  ...classify("box", "sphere", "OBB.intersectsSphere", (a, b) => a.intersectsSphere(b)),
  ...classify("box", "bounds", "OBB.intersectsBox3", (a, b) => a.intersectsBox3(b)),
  ...classify("box", "box", "OBB.intersectsOBB", (a, b) => a.intersectsOBB(b)),
  ...classify("box", "point", "OBB.containsPoint", (a, b) => a.containsPoint(b)),

  ...classify("frustum", "sphere", "Frustum.intersectsSphere", (a, b) => a.intersectsSphere(b)),
  ...classify("frustum", "bounds", "Frustum.intersectsBox", (a, b) => a.intersectsBox(b)),
  ...classify("frustum", "point", "Frustum.containsPoint", (a, b) => a.containsPoint(b)),

  "side.bounds": direct("Plane.intersectsBox", (args) =>
    unitPlane(args, "plane").intersectsBox(bounds(args, "shape")),
  ),

  "side.box": adapted("OBB.intersectsPlane", (args) =>
    box(args, "shape").intersectsPlane(unitPlane(args, "plane")),
  ),

  "side.sphere": direct("Plane.intersectsSphere", (args) => {
    const [plane, ball] = [unitPlane(args, "plane"), sphere(args, "shape")];
    if (plane.distanceToSphere(ball) > 0) return "front";
    return plane.intersectsSphere(ball) ? "crossing" : "back";
  }),

  // A triangle crosses a plane where one of its edges does.
  "side.triangle": adapted("Plane.intersectsLine", (args) => {
    const [plane, { a, b, c }] = [unitPlane(args, "plane"), triangle(args, "shape")];
    const edges = [new Line3(a, b), new Line3(b, c), new Line3(c, a)];
    return edges.some((edge) => plane.intersectsLine(edge));
  }),
};
