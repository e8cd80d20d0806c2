// The wire's shapes as PhysX's geometries, each with its pose.

import { Declined } from "../js/args.js";
import { afterRequest } from "../js/cleanup.js";
import { rotationFromX } from "../js/placement.js";
import { PhysX, scale, staticsOf, temporary } from "./engine.js";
import { transform } from "./repack.js";

/** @import Types from "physx-js-webidl" */
/** @import { Triple } from "../js/args.js" */
/** @import { Convex } from "../js/convex.js" */
/** @typedef {{ geometry: Types.PxGeometry, pose: Types.PxTransform }} Placed */

export const geometryQuery = staticsOf(PhysX.PxGeometryQuery);

// A convex mesh has at most 255 polygons, and of more PhysX makes another shape. The hull of n
// points has up to 2n − 4.
const mostHullPoints = 129;

// A hull drops a point that is nearer to a face than this share of its size, 0.0007 by default.
// This is within the slack. At 1e-6 and below, cooking a thin hull may never end.
const cooking = new PhysX.PxCookingParams(scale);
cooking.planeTolerance = 1e-5;

const pointBytes = 3 * Float32Array.BYTES_PER_ELEMENT;
const pointsAddress = PhysX._malloc(mostHullPoints * pointBytes);

/**
 * @param {Types.PxBoundedData} data
 * @param {Triple[]} points
 */
function setPoints(data, points) {
  new Float32Array(PhysX.HEAPU8.buffer, pointsAddress).set(points.flat());
  Object.assign(data, { count: points.length, stride: pointBytes, data: pointsAddress });
}

/**
 * @template {Types.PxRefCounted} Mesh
 * @param {Mesh} mesh just cooked, or a null pointer
 */
function cooked(mesh) {
  if (Reflect.get(mesh, "ptr") === 0) throw new Declined("PhysX cooks no mesh of these points");
  afterRequest(() => mesh.release());
  return mesh;
}

const hullDescription = new PhysX.PxConvexMeshDesc();
hullDescription.flags.raise(PhysX.PxConvexFlagEnum.eCOMPUTE_CONVEX);

/** @param {Triple[]} points */
function convexMesh(points) {
  if (points.length > mostHullPoints) {
    throw new Declined(`over ${mostHullPoints} points can have more polygons than a hull may`);
  }
  setPoints(hullDescription.points, points);
  return new PhysX.PxConvexMeshGeometry(cooked(PhysX.CreateConvexMesh(cooking, hullDescription)));
}

// With no list of triangles, each three points are one.
const triangleDescription = new PhysX.PxTriangleMeshDesc();

/** @param {Triple[]} corners */
function triangleMesh(corners) {
  setPoints(triangleDescription.points, corners);
  const mesh = cooked(PhysX.CreateTriangleMesh(cooking, triangleDescription));
  const geometry = new PhysX.PxTriangleMeshGeometry(mesh);
  geometry.meshFlags.raise(PhysX.PxMeshGeometryFlagEnum.eDOUBLE_SIDED);
  return geometry;
}

/** @param {Convex} shape */
function geometryOf(shape) {
  switch (shape.kind) {
    case "sphere":
      return new PhysX.PxSphereGeometry(shape.radius);
    case "capsule":
      return new PhysX.PxCapsuleGeometry(shape.radius, shape.halfHeight);
    case "box":
      return new PhysX.PxBoxGeometry(...shape.half);
    case "triangle":
      return triangleMesh(shape.points);
    case "hull":
      return convexMesh(shape.points);
  }
}

/**
 * A geometry that PhysX calls invalid, such as a flat box, is declined.
 * @type {(shape: Convex) => Placed}
 */
export function place(shape) {
  const geometry = temporary(geometryOf(shape));
  if (!geometryQuery.isValid(geometry)) throw new Declined("PhysX calls this geometry invalid");
  const rotation = shape.kind === "capsule" ? rotationFromX(shape.axis) : shape.rotation;
  return { geometry, pose: transform({ position: shape.position, rotation }) };
}
