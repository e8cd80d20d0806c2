// Queries on a triangle mesh, and the hull builder.

import { freeingTemporaries } from "../js/cleanup.js";
import { hullResult, inThrees } from "../js/hulls.js";
import { ballAround, meshOperationsFor, readMesh, readRays } from "../js/meshes.js";
import { adapted, direct } from "../js/serve.js";
import { requireOneManifold } from "../js/topology.js";
import { Jolt, temporary } from "./memory.js";
import { castAt, collideWith } from "./pairs.js";
import { firstHit, fromEitherSide, segmentOf } from "./rays.js";
import { rvec3, triple, vec3 } from "./repack.js";
import { everyShape, hullSettings, place, sharp, unitScale } from "./shapes.js";

/** @import Types from "jolt-physics/wasm" */
/** @import { Args, Triple } from "../js/args.js" */
/** @import { Convex } from "../js/convex.js" */
/** @import { Mesh } from "../js/meshes.js" */

/**
 * Jolt reorders the triangles, so each has its index as its user data.
 * @param {Mesh} mesh
 */
function meshShape({ vertices, triangles }) {
  const corners = temporary(new Jolt.VertexList());
  for (const vertex of vertices) corners.push_back(temporary(new Jolt.Float3(...vertex)));
  const faces = temporary(new Jolt.IndexedTriangleList());
  const material = 0;
  triangles.forEach((indices, index) =>
    faces.push_back(temporary(new Jolt.IndexedTriangle(...indices, material, index))),
  );
  const noMaterials = temporary(new Jolt.PhysicsMaterialList());
  const settings = new Jolt.MeshShapeSettings(corners, faces, noMaterials);
  settings.mPerTriangleUserData = true;
  return place(settings);
}

/** @type {(mesh: Types.TransformedShape, part: Types.SubShapeID) => number} */
const triangleOf = (mesh, part) =>
  Jolt.castObject(mesh.mShape, Jolt.MeshShape).GetTriangleUserData(part);

/** @param {Args} args */
function rays(args) {
  const given = readMesh(args);
  const [mesh, ball] = [meshShape(given), ballAround(given)];
  return readRays(args).map((each) => {
    const { ray, maxT } = segmentOf(each, ball);
    const hit = firstHit(ray, mesh, fromEitherSide);
    if (hit === null) return null;
    const position = triple(ray.GetPointOnRay(hit.mFraction));
    return { t: hit.mFraction * maxT, position, triangle: triangleOf(mesh, hit.mSubShapeID2) };
  });
}

/** @param {Args} args */
function contains(args) {
  const mesh = meshShape(requireOneManifold(readMesh(args)));
  const collector = temporary(new Jolt.CollidePointAnyHitCollisionCollector());
  return args.points("points").map((point) => {
    collector.Reset();
    mesh.CollidePoint(rvec3(point), collector, everyShape);
    return collector.HadHit();
  });
}

/** @type {(mesh: Types.TransformedShape, shape: Convex) => boolean} */
const overlap = (mesh, shape) => collideWith(sharp(shape), mesh, 0) !== null;

/** @type {(mesh: Types.TransformedShape, shape: Convex, motion: Triple) => object | null} */
function cast(mesh, shape, motion) {
  const hit = castAt(sharp(shape), mesh, motion);
  return hit && { ...hit.impact, triangle: triangleOf(mesh, hit.part) };
}

/**
 * The package has no ConvexHullBuilder, but a shape gives its triangles.
 * @param {Args} args
 */
function buildHull(args) {
  const points = args.points("points");
  const { mShape: hull } = place(hullSettings(points));
  const center = vec3(triple(hull.GetCenterOfMass()));
  const [everywhere, unturned] = [Jolt.AABox.prototype.sBiggest(), Jolt.Quat.prototype.sIdentity()];
  const found = temporary(
    new Jolt.ShapeGetTriangles(hull, everywhere, center, unturned, unitScale),
  );
  const count = found.GetVerticesSize() / Float32Array.BYTES_PER_ELEMENT;
  const numbers = new Float32Array(Jolt.HEAPF32.buffer, found.GetVerticesData(), count);
  return hullResult(points, inThrees(numbers));
}

export const meshOperations = freeingTemporaries({
  "hull.build": adapted("ConvexHullShapeSettings.Create", buildHull),
  "mesh.contains": direct("TransformedShape.CollidePoint", contains),
  "mesh.rays": adapted("TransformedShape.CastRay", rays),
  ...meshOperationsFor("overlap", "TransformedShape.CollideShape", meshShape, overlap),
  ...meshOperationsFor("cast", "TransformedShape.CastShape", meshShape, cast),
});
