// Frusta, `classify.*`, and volumes around other things. A frustum is an array of six planes.

import { BoundingBox } from "@babylonjs/core/Culling/boundingBox.js";
import { BoundingSphere } from "@babylonjs/core/Culling/boundingSphere.js";
import { Frustum } from "@babylonjs/core/Maths/math.frustum.js";
import { extractMinAndMax } from "@babylonjs/core/Maths/math.functions.js";
import { Plane } from "@babylonjs/core/Maths/math.plane.js";
import { Matrix } from "@babylonjs/core/Maths/math.vector.js";

import { carriedProjection, frustumSides, projection, requireOpenGlDepth } from "../js/frusta.js";
import { adapted, direct } from "../js/serve.js";
import { requireNormal } from "../js/unit.js";
import { classifierFor, containment } from "../js/volumes.js";
import { bounds, box, sphere, transform, vector } from "./repack.js";

/** @import { BoundingInfo } from "@babylonjs/core/Culling/boundingInfo.js" */
/** @import { Args, Key } from "../js/args.js" */
/** @import { Side } from "../js/frusta.js" */

/** @param {number[]} numbers */
const fromMatrix = (numbers) => Frustum.GetPlanes(Matrix.FromArray(numbers));

/** @type {(planeOf: (side: Side) => Plane) => (args: Args, key: Key) => Plane[]} */
const frustumReader = (planeOf) => (args, key) => {
  const carried = carriedProjection(args, key);
  if (carried?.depth === "-1..1") return fromMatrix(carried.numbers);
  return frustumSides(args, key).map(planeOf);
};

const frustum = frustumReader(({ normal, w }) => new Plane(...normal, w));

// A sphere's test compares a plane's value with the radius, so it needs what GetPlanes gives.
const unitFrustum = frustumReader(({ normal, w }) =>
  new Plane(...requireNormal(normal), w).normalize(),
);

const classify = classifierFor({ sphere, bounds, box, frustum, point: vector });
const classifyByDistance = classifierFor({ sphere, frustum: unitFrustum });

/** @type {(planes: Plane[], box: BoundingInfo) => import("../js/volumes.js").Containment} */
const cull = (planes, { boundingBox }) =>
  containment(boundingBox.isInFrustum(planes), boundingBox.isCompletelyInFrustum(planes));

/** @type {(a: BoundingInfo, b: BoundingInfo) => boolean} */
function intersectPrecisely(a, b) {
  const precise = true;
  return a.intersects(b, precise);
}

/** @param {Args} args */
function extremes(args) {
  const points = args.points("points");
  return extractMinAndMax(points.flat(), 0, points.length);
}

/** @param {BoundingSphere} result */
const sphereResult = (result) => ({
  center: result.centerWorld.asArray(),
  radius: result.radiusWorld,
});

/** @type {import("../js/serve.js").Operations} */
export const volumeOperations = {
  ...classify("sphere", "sphere", "BoundingSphere.Intersects", BoundingSphere.Intersects),
  ...classify("sphere", "point", "BoundingSphere.intersectsPoint", (a, b) => a.intersectsPoint(b)),

  ...classify("bounds", "sphere", "BoundingBox.intersectsSphere", (a, b) =>
    a.boundingBox.intersectsSphere(b),
  ),
  ...classify("bounds", "bounds", "BoundingBox.intersectsMinMax", (a, b) =>
    a.boundingBox.intersectsMinMax(b.minimum, b.maximum),
  ),
  ...classify("bounds", "point", "BoundingBox.intersectsPoint", (a, b) =>
    a.boundingBox.intersectsPoint(b),
  ),

  ...classify("box", "bounds", "BoundingInfo.intersects", intersectPrecisely),
  ...classify("box", "box", "BoundingInfo.intersects", intersectPrecisely),

  ...classifyByDistance("frustum", "sphere", "BoundingSphere.isInFrustum", (a, b) =>
    b.isInFrustum(a),
  ),
  ...classify("frustum", "bounds", "BoundingBox.isInFrustum", cull),
  ...classify("frustum", "box", "BoundingBox.isInFrustum", cull),
  ...classify("frustum", "point", "Frustum.IsPointInFrustum", (a, b) =>
    Frustum.IsPointInFrustum(b, a),
  ),

  "bounds.from_points": direct("extractMinAndMax", (args) => {
    const { minimum, maximum } = extremes(args);
    return { min: minimum.asArray(), max: maximum.asArray() };
  }),

  "bounds.transformed": direct("BoundingBox.reConstruct", (args) => {
    const { minimum, maximum } = bounds(args, "box");
    const moved = new BoundingBox(minimum, maximum, transform(args));
    return { min: moved.minimumWorld.asArray(), max: moved.maximumWorld.asArray() };
  }),

  "frustum.from_matrix": direct("Frustum.GetPlanes", (args) => {
    const [near, far, left, right, top, bottom] = fromMatrix(requireOpenGlDepth(projection(args)));
    return [near, far, left, top, right, bottom].map((plane) => plane.asArray());
  }),

  "frustum.intersects": direct("BoundingBox.isInFrustum", (args) =>
    bounds(args, "box").boundingBox.isInFrustum(frustum(args, "frustum")),
  ),

  "overlap.box_box": adapted("BoundingInfo.intersects", (args) =>
    intersectPrecisely(box(args, "a"), box(args, "b")),
  ),

  "overlap.sphere_sphere": direct("BoundingSphere.Intersects", (args) =>
    BoundingSphere.Intersects(sphere(args, "a"), sphere(args, "b")),
  ),

  // The steps by which a mesh gets its sphere.
  "sphere.from_points": direct("BoundingSphere.reConstruct", (args) => {
    const { minimum, maximum } = extremes(args);
    return sphereResult(new BoundingSphere(minimum, maximum));
  }),

  "sphere.transformed": direct("BoundingSphere.reConstruct", (args) => {
    const { minimum, maximum } = sphere(args, "sphere");
    return sphereResult(new BoundingSphere(minimum, maximum, transform(args)));
  }),
};
