// `classify.*`, `side.*`, distances, and volumes around other things. Cesium makes a CullingVolume
// from planes or from a camera's settings, and never from a matrix.

import { frustumSides } from "../js/frusta.js";
import { adapted, direct } from "../js/serve.js";
import { classifierFor } from "../js/volumes.js";
import { AxisAlignedBoundingBox, BoundingSphere, Cartesian3, Cartesian4 } from "./engine.js";
import { CullingVolume, Intersect, IntersectionTests } from "./engine.js";
import { bounds, checked, orientedBox, plane, sphere } from "./repack.js";
import { transform, triple, vector } from "./repack.js";

/** @import { Args, Key } from "../js/args.js" */
/** @import { Containment } from "../js/volumes.js" */
/** @import { OrientedBoundingBox } from "./engine.js" */
/** @typedef {AxisAlignedBoundingBox | BoundingSphere | OrientedBoundingBox} Volume */

/** @type {(args: Args, key: Key) => CullingVolume} */
const frustum = (args, key) =>
  new CullingVolume(frustumSides(args, key).map(({ normal, w }) => new Cartesian4(...normal, w)));

/** @type {(planes: CullingVolume, volume: Volume) => Containment} */
function cull(planes, volume) {
  const found = checked(() => planes.computeVisibility(volume));
  if (found === Intersect.INTERSECTING) return "intersects";
  return found === Intersect.INSIDE ? "contains" : "outside";
}

/** @type {(volume: Volume, args: Args) => string} */
function side(volume, args) {
  const found = volume.intersectPlane(plane(args, "plane"));
  if (found === Intersect.INTERSECTING) return "crossing";
  return found === Intersect.INSIDE ? "front" : "back";
}

/**
 * Cesium documents a distance of zero for a point inside.
 * @type {(volume: BoundingSphere | OrientedBoundingBox, point: Cartesian3) => boolean}
 */
const hasPoint = (volume, point) => volume.distanceSquaredTo(point) === 0;

/**
 * Cesium measures from a point. A sphere is nearer by its radius.
 * @type {(ball: BoundingSphere, volume: BoundingSphere | OrientedBoundingBox) => object}
 */
const separation = ({ center, radius }, volume) => ({
  distance: Math.max(Math.sqrt(volume.distanceSquaredTo(center)) - radius, 0),
});

/** @param {Args} args */
const points = (args) => args.points("points").map((point) => new Cartesian3(...point));

/** @param {BoundingSphere} result */
const sphereResult = ({ center, radius }) => ({ center: triple(center), radius });

const classify = classifierFor({ sphere, bounds, box: orientedBox, frustum, point: vector });
const computeVisibility = "CullingVolume.computeVisibility";

/** @type {import("../js/serve.js").Operations} */
export const volumeOperations = {
  ...classify("sphere", "point", "BoundingSphere.distanceSquaredTo", hasPoint),
  ...classify("box", "point", "OrientedBoundingBox.distanceSquaredTo", hasPoint),
  ...classify(
    "bounds",
    "bounds",
    "AxisAlignedBoundingBox.intersectAxisAlignedBoundingBox",
    (a, b) => a.intersectAxisAlignedBoundingBox(b),
  ),
  ...classify("frustum", "sphere", computeVisibility, cull),
  ...classify("frustum", "bounds", computeVisibility, cull),
  ...classify("frustum", "box", computeVisibility, cull),

  "bounds.from_points": direct("AxisAlignedBoundingBox.fromPoints", (args) => {
    const { minimum, maximum } = AxisAlignedBoundingBox.fromPoints(points(args));
    return { min: triple(minimum), max: triple(maximum) };
  }),

  "distance.sphere_box": adapted("OrientedBoundingBox.distanceSquaredTo", (args) =>
    separation(sphere(args, "a"), orientedBox(args, "b")),
  ),

  "distance.sphere_sphere": adapted("BoundingSphere.distanceSquaredTo", (args) =>
    separation(sphere(args, "a"), sphere(args, "b")),
  ),

  "frustum.intersects": direct(
    computeVisibility,
    (args) => cull(frustum(args, "frustum"), bounds(args, "box")) !== "outside",
  ),

  "side.bounds": direct("AxisAlignedBoundingBox.intersectPlane", (args) =>
    side(bounds(args, "shape"), args),
  ),

  "side.box": adapted("OrientedBoundingBox.intersectPlane", (args) =>
    side(orientedBox(args, "shape"), args),
  ),

  "side.sphere": direct("BoundingSphere.intersectPlane", (args) =>
    side(sphere(args, "shape"), args),
  ),

  // It gives the pieces of a triangle that crosses, and nothing for one that does not.
  "side.triangle": direct("IntersectionTests.trianglePlaneIntersection", (args) => {
    const [a, b, c] = ["a", "b", "c"].map((key) => vector(args.parts("shape"), key));
    return IntersectionTests.trianglePlaneIntersection(a, b, c, plane(args, "plane")) !== undefined;
  }),

  "sphere.from_points": direct("BoundingSphere.fromPoints", (args) =>
    sphereResult(BoundingSphere.fromPoints(points(args))),
  ),

  "sphere.merge": direct("BoundingSphere.union", (args) =>
    sphereResult(BoundingSphere.union(sphere(args, "a"), sphere(args, "b"))),
  ),

  "sphere.transformed": direct("BoundingSphere.transform", (args) =>
    sphereResult(BoundingSphere.transform(sphere(args, "sphere"), transform(args))),
  ),
};
