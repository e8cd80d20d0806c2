// Queries on a triangle mesh, and the hull builder. A Shape is built anew for each query on it, so
// these go through a collider, which keeps its tree.

import { Declined } from "../js/args.js";
import { afterRequest, freeingTemporaries } from "../js/cleanup.js";
import { hullResult, inThrees } from "../js/hulls.js";
import { meshOperationsFor, readMesh, readRays } from "../js/meshes.js";
import { adapted, direct } from "../js/serve.js";
import { requireOneManifold, requireOutward } from "../js/topology.js";
import { atRest } from "./pairs.js";
import { pathOf } from "./rays.js";
import { convex, convexHull, RAPIER, triple, xyz } from "./repack.js";

/** @import { Args, Triple } from "../js/args.js" */
/** @import { Convex } from "../js/convex.js" */
/** @import { Mesh } from "../js/meshes.js" */

/**
 * In a world of its own, so that no answer depends on an earlier request.
 * @param {RAPIER.Shape} shape
 */
function colliderOf(shape) {
  const world = new RAPIER.World(atRest);
  afterRequest(() => world.free());
  return world.createCollider(new RAPIER.ColliderDesc(shape));
}

/** @type {(mesh: Mesh, flags?: RAPIER.TriMeshFlags) => RAPIER.Collider} */
function triMesh({ vertices, triangles }, flags) {
  if (triangles.length === 0) throw new Declined("a TriMesh needs a triangle");
  const buffers = /** @type {const} */ ([
    new Float32Array(vertices.flat()),
    new Uint32Array(triangles.flat()),
  ]);
  return colliderOf(new RAPIER.TriMesh(...buffers, flags));
}

/**
 * A hit's `featureId` tells only the side of the triangle, and not which one it is.
 * @param {Args} args
 */
function rays(args) {
  const collider = triMesh(readMesh(args));
  return readRays(args).map((each) => {
    const { ray, maxToi } = pathOf(each);
    const hit = collider.castRayAndGetNormal(ray, maxToi, true);
    return hit === null ? null : { t: hit.timeOfImpact };
  });
}

/** @param {Args} args */
function closest(args) {
  const collider = triMesh(readMesh(args));
  return args.points("points").map((point) => {
    const found = collider.projectPoint(xyz(point), false);
    if (found === null) throw new Error("projectPoint found no point");
    return triple(found.point);
  });
}

/**
 * Only an oriented mesh has an inside. Its normals are summed by index, so seams are merged.
 * @param {Args} args
 */
function contains(args) {
  const { ORIENTED, MERGE_DUPLICATE_VERTICES } = RAPIER.TriMeshFlags;
  const mesh = requireOutward(requireOneManifold(readMesh(args)));
  const collider = triMesh(mesh, ORIENTED | MERGE_DUPLICATE_VERTICES);
  return args.points("points").map((point) => collider.containsPoint(xyz(point)));
}

/** @type {(collider: RAPIER.Collider, other: Convex) => boolean} */
function overlap(collider, other) {
  const { shape, position, rotation } = convex(other);
  return collider.intersectsShape(shape, position, rotation);
}

/**
 * The mesh is not moved or turned, so its frame is the world's.
 * @type {(collider: RAPIER.Collider, moving: Convex, motion: Triple) => object | null}
 */
function cast(collider, moving, motion) {
  const { shape, position, rotation } = convex(moving);
  const [targetDistance, maxToi, stopAtPenetration] = [0, 1, true];
  const hit = collider.castShape(
    atRest,
    shape,
    position,
    rotation,
    xyz(motion),
    targetDistance,
    maxToi,
    stopAtPenetration,
  );
  if (hit === null) return null;
  return { t: hit.time_of_impact, position: triple(hit.witness1), normal: triple(hit.normal1) };
}

/** @param {Args} args */
function buildHull(args) {
  const points = args.points("points");
  const collider = colliderOf(convexHull(points));
  const vertices = inThrees(collider.vertices());
  return hullResult(
    points,
    Array.from(collider.indices() ?? [], (index) => vertices[index]),
  );
}

export const meshOperations = freeingTemporaries({
  "hull.build": adapted("ConvexPolyhedron", buildHull),
  "mesh.closest": direct("Collider.projectPoint", closest),
  "mesh.contains": direct("Collider.containsPoint", contains),
  "mesh.rays": direct("Collider.castRayAndGetNormal", rays),
  ...meshOperationsFor("overlap", "Collider.intersectsShape", triMesh, overlap),
  ...meshOperationsFor("cast", "Collider.castShape", triMesh, cast),
});
