// The wire's shapes as Jolt's, placed.

import { Declined } from "../js/args.js";
import { afterRequest } from "../js/cleanup.js";
import { placeCapsule } from "../js/placement.js";
import { Jolt, temporary } from "./memory.js";
import { rvec3, vec3 } from "./repack.js";

/** @import Types from "jolt-physics/wasm" */
/** @import { Args, Triple } from "../js/args.js" */
/** @import { Convex, Pose } from "../js/convex.js" */
/** @import { Quaternion } from "../js/placement.js" */

// Making an interface is what registers the collision function of each pair of shapes.
function registerShapes() {
  const layers = 1;
  const pairs = new Jolt.ObjectLayerPairFilterTable(layers);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(layers, layers);
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = broadPhase;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    broadPhase,
    layers,
    pairs,
    layers,
  );
  new Jolt.JoltInterface(settings);
}
registerShapes();

export const everyShape = new Jolt.ShapeFilter();
export const unitScale = new Jolt.Vec3(1, 1, 1);

// ConvexHullShape::cMaxPointsInHull. Of more, Jolt keeps only some.
const mostHullPoints = 256;

/**
 * Makes a shape and places it. Settings that Jolt refuses, such as a radius of zero, are declined.
 * @param {Types.ShapeSettings} settings new, and freed here
 * @param {Triple} position
 * @param {Quaternion} rotation
 */
export function place(settings, position = [0, 0, 0], rotation = [0, 0, 0, 1]) {
  const created = temporary(settings).Create();
  afterRequest(() => created.Clear());
  if (created.HasError()) throw new Declined(created.GetError().c_str());
  const placed = temporary(new Jolt.TransformedShape());
  placed.mShape = created.Get();
  // This allows for a hull's centre of mass, about which Jolt stores its points.
  placed.SetWorldTransform(rvec3(position), temporary(new Jolt.Quat(...rotation)), unitScale);
  return placed;
}

/** @type {(center: Triple, radius: number) => Types.TransformedShape} */
export const sphere = (center, radius) => place(new Jolt.SphereShapeSettings(radius), center);

/**
 * It keeps its default convex radius, which rounds its edges in a contact. A ray ignores that.
 * @param {import("../js/boxes.js").Centered} centered
 */
export function box({ center, half }) {
  return place(new Jolt.BoxShapeSettings(vec3(half)), center);
}

/** @param {Args} parts */
export function capsule(parts) {
  const { center, rotation, halfHeight, radius } = placeCapsule(parts);
  return place(new Jolt.CapsuleShapeSettings(halfHeight, radius), center, rotation);
}

/** @type {(height: number, radius: number) => Types.TransformedShape} */
export const cylinder = (height, radius) =>
  place(new Jolt.CylinderShapeSettings(height / 2, radius));

/**
 * A triangle as a mesh, since the package has no shape for a lone triangle.
 * @param {Triple[]} corners
 */
export function triangleMesh([a, b, c]) {
  const triangles = temporary(new Jolt.TriangleList());
  triangles.push_back(temporary(new Jolt.Triangle(vec3(a), vec3(b), vec3(c))));
  return place(new Jolt.MeshShapeSettings(triangles));
}

const hullPoint = new Jolt.Vec3();

/** @param {Triple[]} points */
export function hullSettings(points) {
  if (points.length > mostHullPoints) {
    throw new Declined(`a hull has at most ${mostHullPoints} points`);
  }
  const settings = new Jolt.ConvexHullShapeSettings();
  const list = settings.mPoints;
  for (const point of points) {
    hullPoint.Set(...point);
    list.push_back(hullPoint);
  }
  return settings;
}

/** @param {Pose & { points: Triple[] }} hull */
export function sharpHull({ points, position, rotation }) {
  const settings = hullSettings(points);
  settings.mMaxConvexRadius = 0;
  settings.mHullTolerance = 0;
  return place(settings, position, rotation);
}

/**
 * Any convex shape, with no convex radius, so that Jolt is asked about the very shape.
 * @param {Convex} shape
 */
export function sharp(shape) {
  const { position, rotation } = shape;
  switch (shape.kind) {
    case "sphere":
      return sphere(position, shape.radius);
    case "capsule":
      return place(
        new Jolt.CapsuleShapeSettings(shape.halfHeight, shape.radius),
        position,
        rotation,
      );
    case "box":
      return place(new Jolt.BoxShapeSettings(vec3(shape.half), 0), position, rotation);
    case "triangle":
      return triangleMesh(shape.points);
    case "hull":
      return sharpHull(shape);
  }
}
