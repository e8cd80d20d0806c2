#!/usr/bin/env node
// Calls Jolt on each request of stdin, without its adapter. `./run check jolt` installs the
// package. Shapes have no convex radius, or with --default-margin Jolt's own.

import { argv } from "node:process";

import initJolt from "../../src/adapters/jolt/node_modules/jolt-physics/dist/jolt-physics.wasm.js";
import { alongY, answer, hullOf, normalized, reachOf, spanOf } from "./requests.mjs";

const Jolt = await initJolt();
const isSharp = !argv.includes("--default-margin");

// An interface registers the collision functions.
const layers = new Jolt.ObjectLayerPairFilterTable(1);
const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
new Jolt.JoltInterface(
  Object.assign(new Jolt.JoltSettings(), {
    mObjectLayerPairFilter: layers,
    mBroadPhaseLayerInterface: broadPhase,
    mObjectVsBroadPhaseLayerFilter: new Jolt.ObjectVsBroadPhaseLayerFilterTable(
      broadPhase,
      1,
      layers,
      1,
    ),
  }),
);

let made = [];
const kept = (object) => (made.push(object), object);
const vec = (numbers) => kept(new Jolt.Vec3(...numbers));
const numbersOf = (v) => [v.GetX(), v.GetY(), v.GetZ()];
const filter = new Jolt.ShapeFilter();
const one = new Jolt.Vec3(1, 1, 1);
const backFaces = Jolt.EBackFaceMode_CollideWithBackFaces;

function hullSettings(points) {
  const settings = new Jolt.ConvexHullShapeSettings();
  if (isSharp) Object.assign(settings, { mMaxConvexRadius: 0, mHullTolerance: 0 });
  for (const point of points) settings.mPoints.push_back(vec(point));
  return settings;
}

function placed(settings, position = [0, 0, 0], rotation = [0, 0, 0, 1]) {
  const result = kept(settings).Create();
  if (result.HasError()) throw new RangeError(result.GetError().c_str());
  const shape = kept(new Jolt.TransformedShape());
  shape.mShape = result.Get();
  const turn = kept(new Jolt.Quat(...normalized(rotation)));
  shape.SetWorldTransform(kept(new Jolt.RVec3(...position)), turn, one);
  return shape;
}

/** From a list of corners, where the adapter gives indices. */
function meshOf(triangles) {
  const list = kept(new Jolt.TriangleList());
  for (const corners of triangles) list.push_back(kept(new Jolt.Triangle(...corners.map(vec))));
  return placed(new Jolt.MeshShapeSettings(list));
}

/** Two meshes do not collide, so a triangle that comes first is a flat hull. */
function shapeOf(kind, shape, isFirst) {
  const { a, b, c, center, radius, rotation } = shape;
  if (kind === "sphere") return placed(new Jolt.SphereShapeSettings(radius), center);
  if (kind === "hull") return placed(hullSettings(shape.points), shape.position, rotation);
  if (kind === "capsule") {
    const { middle, half, turn } = alongY(a, b);
    return placed(new Jolt.CapsuleShapeSettings(half, radius), middle, turn);
  }
  if (kind === "triangle") return isFirst ? placed(hullSettings([a, b, c])) : meshOf([[a, b, c]]);
  if (kind === "mesh") return meshOf(shape.triangles.map((t) => t.map((i) => shape.vertices[i])));
  const box = new Jolt.BoxShapeSettings(vec(shape.half_size));
  if (isSharp) box.mConvexRadius = 0;
  return placed(box, center, rotation);
}

function ray(kind, { from, dir, shape, max_t: maxT = Infinity }) {
  const end = Math.min(maxT, reachOf(from, dir, kind, shape));
  const path = kept(new Jolt.RRayCast(kept(new Jolt.RVec3(...from)), vec(dir.map((x) => x * end))));
  const settings = kept(new Jolt.RayCastSettings());
  settings.mBackFaceModeTriangles = backFaces;
  const hits = kept(new Jolt.CastRayClosestHitCollisionCollector());
  const target = shapeOf(kind, shape, false);
  target.CastRay(path, settings, hits, filter);
  if (!hits.HadHit()) return null;
  const { mFraction, mSubShapeID2 } = hits.mHit;
  const point = path.GetPointOnRay(mFraction);
  const hit = { t: mFraction * end, position: numbersOf(point) };
  const normal = numbersOf(target.GetWorldSpaceSurfaceNormal(mSubShapeID2, point));
  // This is the surface's normal, which on an edge or a triangle need not be the side that is hit.
  const facesRay = normal.reduce((sum, x, i) => sum + x * dir[i], 0) <= 0;
  return mFraction > 0 && facesRay && kind !== "mesh" ? { ...hit, normal } : hit;
}

function pair(query, [kindA, kindB], args, limit) {
  const [a, b] = [shapeOf(kindA, args.a, true), shapeOf(kindB, args.b, false)];
  const [pose, base] = [a.GetCenterOfMassTransform(), a.mShapePositionCOM];
  const inWorld = (v) => numbersOf(v).map((x, i) => x + numbersOf(base)[i]);
  if (query === "cast") {
    const settings = kept(new Jolt.ShapeCastSettings());
    Object.assign(settings, { mBackFaceModeTriangles: backFaces, mBackFaceModeConvex: backFaces });
    settings.mActiveEdgeMode = Jolt.EActiveEdgeMode_CollideWithAll;
    const hits = kept(new Jolt.CastShapeClosestHitCollisionCollector());
    const cast = kept(new Jolt.RShapeCast(a.mShape, one, pose, vec(args.motion)));
    b.CastShape(cast, settings, base, hits, filter);
    if (!hits.HadHit()) return null;
    const { mFraction: t, mContactPointOn2, mPenetrationAxis } = hits.mHit;
    const normal = normalized(numbersOf(mPenetrationAxis));
    return t === 0 ? { t } : { t, position: inWorld(mContactPointOn2), normal };
  }
  const settings = kept(new Jolt.CollideShapeSettings());
  settings.mBackFaceMode = backFaces;
  const hits = kept(new Jolt.CollideShapeClosestHitCollisionCollector());
  // A distance is most accurate under a small limit, such as a step's.
  for (const separation of query === "distance" ? [Math.min(0.02, limit), limit] : [0]) {
    settings.mMaxSeparationDistance = separation;
    if (!hits.HadHit()) b.CollideShape(a.mShape, one, pose, settings, base, hits, filter);
  }
  if (query === "overlap") return hits.HadHit();
  if (!hits.HadHit()) {
    if (query === "distance") throw new Error("no contact within the limit");
    return { hit: false };
  }
  const { mPenetrationAxis, mContactPointOn1, mContactPointOn2 } = hits.mHit;
  const depth = hits.mHit.mPenetrationDepth;
  const points = { point_a: inWorld(mContactPointOn1), point_b: inWorld(mContactPointOn2) };
  if (query === "distance") return depth >= 0 ? { distance: 0 } : { distance: -depth, ...points };
  return { hit: true, normal: normalized(numbersOf(mPenetrationAxis)), depth, ...points };
}

function contains(mesh, point) {
  const hits = kept(new Jolt.CollidePointAllHitCollisionCollector());
  shapeOf("mesh", mesh).CollidePoint(kept(new Jolt.RVec3(...point)), hits, filter);
  return hits.HadHit();
}

function onMesh([query, kind], { mesh, rays, points, shapes, motions }) {
  if (query === "rays") return rays.map((each) => ray("mesh", { ...each, shape: mesh }));
  if (query === "contains") return points.map((point) => contains(mesh, point));
  return shapes.map((a, i) => pair(query, [kind, "mesh"], { a, b: mesh, motion: motions?.[i] }));
}

/** At the default hull tolerance. */
function buildHull(points) {
  const settings = new Jolt.ConvexHullShapeSettings();
  for (const point of points) settings.mPoints.push_back(vec(point));
  const { mShape: hull, mShapePositionCOM: center, mShapeRotation: turn } = placed(settings);
  const everywhere = Jolt.AABox.prototype.sBiggest();
  const at = vec(numbersOf(center));
  const found = kept(new Jolt.ShapeGetTriangles(hull, everywhere, at, turn, one));
  const numbers = 9 * found.GetNumTriangles();
  return hullOf(points, new Float32Array(Jolt.HEAPF32.buffer, found.GetVerticesData(), numbers));
}

await answer(({ query, kinds, args }) => {
  for (const object of made) Jolt.destroy(object);
  made = [];
  if (query === "mesh") return onMesh(kinds, args);
  if (query === "hull") return buildHull(args.points);
  if (query === "ray") return ray(kinds[0], args);
  return pair(query, kinds, args, spanOf(kinds, args));
});
